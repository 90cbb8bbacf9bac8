"""Whole games: hosting them, playing them by a strategy, and reviewing them."""
