"""What a campaign keeps between fights: its cast and their wounds, its house rules, its game sessions."""
