"""Compiled loops. Each has a plain twin in the tests."""
