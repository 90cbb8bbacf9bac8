"""A player's games over time.

`entries` is the file's format. `records` reviews each game, `notes` keeps
that work, and `summary` and `trend` add the records up. `whole` does it all. Advice reads
entries at its start, so nothing is imported here.
"""
