"""What to play next, in each variant of the game."""
