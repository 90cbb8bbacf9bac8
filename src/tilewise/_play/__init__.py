"""Whole games: hosting them, and playing them by a strategy."""
