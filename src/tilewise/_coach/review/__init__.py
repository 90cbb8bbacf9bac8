"""A game reviewed: how well each guess was chosen, how it turned out, and what to learn.

`replay` walks through the game. For each turn, `analyst` weighs the guess against the bot's,
`scores` makes skill and luck of that, `intent` tells a test word from a slip, `lessons` and
`boards` find why the bot's word is better, and `judge` has it all put into sentences.
"""

from tilewise._coach.review.judge import review
from tilewise._coach.review.results import Review, Turn

__all__ = ["Review", "Turn", "review"]
