"""Two bots against each other on duplicate deals, in any game."""
