"""Strategies written out, their figures, and their check by the plain rules."""
