"""Past fights: search, recaps, exports, verification and backups."""
