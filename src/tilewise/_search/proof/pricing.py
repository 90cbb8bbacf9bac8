"""The most wins, as a price on losing so high that no saving of guesses can pay for it."""

from tilewise._game.position import Position
from tilewise._search.problem import MOST_PRICE


def loss_price(position: Position) -> int:
    """Return the surcharge for each unit of weight lost: a decisive one, if costs can hold it."""
    return min(_decisive(position), MOST_PRICE // position.boards[0].weight)


def is_decisive(price: int, position: Position) -> bool:
    return price >= _decisive(position)


def _decisive(position: Position) -> int:
    """Return more than the weighted total of some strategy that wins the most.

    Past the limit that strategy can guess candidates. In each place it then never repeats a wrong
    tile nor gives up a right one, so it needs no more guesses than the alphabet has tiles.
    """
    assert position.turns_left is not None
    turns = max(position.turns_left, 0) + len(position.lexicon.tiles)
    return position.boards[0].weight * min(turns, position.remaining + 1) + 1
