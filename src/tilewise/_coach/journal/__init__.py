"""The games that tilewise keeps for a player.

`rules` decides what a new game does to those that are kept, for the terminal and the page alike.
`calendar` ties secrets to days, `files` is where the terminal keeps the games, and `past` gives
their secrets to the commands.
"""
