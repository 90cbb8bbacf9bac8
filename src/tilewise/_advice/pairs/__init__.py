"""The best two guesses to play blind."""
