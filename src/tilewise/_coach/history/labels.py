"""Columns that hold no guesses. With no headings, any listed word could pass for one."""

import re
from collections.abc import Sequence

from tilewise._coach.history.written import Written, is_listed
from tilewise._game.position import Position
from tilewise._reading.headings import TICKS
from tilewise._util.errors import TilewiseError

# Given names that Wordle accepts as words, apart from those that people open with.
_NAMES = """aggie belle benny betty billy bobby brent chuck cliff colin craig daddy daisy danny
    denis dolly donna garth gemma harry henry holly jacky james jenny jerry jesse jimmy jones kelly
    kerry kitty kylie laura lewis louis mandy maria mason molly mommy mummy nancy nelly patty peggy
    penny peter polly poppy ralph randy robin roger sally sammy sandy teddy terry tommy wally"""
_LABELS = {*TICKS, *_NAMES.split()}


def require_no_labels(position: Position, rows: Sequence[Written]) -> None:
    """Refuse a table whose first or last column of words holds names, or TRUE and FALSE."""
    rows = [row for row in rows if row.guesses[1:]]

    def is_label(word: str, edge: int) -> bool:
        """One unlisted word may be a slip, and a last one is refused as its game's secret."""
        is_foreign = not edge and len(rows) > 1 and not is_listed(position, word)
        return is_foreign or word.lower() in _LABELS

    for edge in (0, -1):
        labelled = [row for row in rows if _has_cells(row) and is_label(row.guesses[edge], edge)]
        if 2 * len(labelled) > len(rows):
            raise TilewiseError(
                f"line {labelled[0].line}: the column with {labelled[0].guesses[edge]} may hold "
                "names or ticks, and not guesses: name the columns in a header"
            )


def _has_cells(row: Written) -> bool:
    """A line as tilewise writes it has none, so a journal may open with any word."""
    return bool(re.search(r"[,;\t|]", row.text.partition(" =")[0]))
