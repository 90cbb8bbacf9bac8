"""The games that tilewise keeps for a player.

`rules` decides what a new game does to those that are kept, for the terminal and the page alike.
`calendar` ties secrets to days, and `files` is where the terminal keeps the games.
"""
