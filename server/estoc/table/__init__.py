"""Live fights: commands, undo, pilots and who is told what."""
