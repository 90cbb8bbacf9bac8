"""Telling apart what a player may paste: clues, words, bare marks or a share grid."""

from contextlib import suppress

from tilewise._game import Game
from tilewise._game.frontend import (
    lexicon_of,
    read_word,
)
from tilewise._rules.notation import is_share_header, parse_clue, parse_marks, parse_share
from tilewise._util.errors import TilewiseError
from tilewise._web.limits import MAX_TURNS
from tilewise._web.replies import Pasted, PastedRow


def read_pasted(game: Game, text: str) -> Pasted:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    hard = False
    if any(map(is_share_header, lines)):
        share = parse_share(text)
        rows = [PastedRow(guess=None, marks=_marks(game, marks)) for marks in share.rows]
        hard = share.hard
    else:
        rows = [row for line in lines for row in _read_line(game, line)]
    if len(rows) > MAX_TURNS:
        raise TilewiseError(f"the page takes at most {MAX_TURNS} rows; got {len(rows):,}")
    return Pasted(rows=rows, hard=hard)


def _read_line(game: Game, line: str) -> list[PastedRow]:
    """A line is one row if it can be, and otherwise a row for each of its parts."""
    try:
        return [_read_row(game, line)]
    except TilewiseError:
        with suppress(TilewiseError):
            rows = [_read_row(game, part) for part in line.split()]
            # "raise ..y.Q" is a faulty clue, not a word and then something else.
            if len({(row["guess"] is None, row["marks"] is None) for row in rows}) == 1:
                return rows
        raise


def _read_row(game: Game, text: str) -> PastedRow:
    if game.refusal(text) is not None:  # A listed word is never taken for marks.
        with suppress(TilewiseError):
            return PastedRow(guess=None, marks=_marks(game, text))
    if "=" not in text and len(text.split()) == 1:
        if not any(map(str.isalpha, text[:1])):
            _marks(game, text)  # It was meant as marks, so say what is wrong with them.
        return PastedRow(guess=read_word(game, text), marks=None)
    language = lexicon_of(game).language
    clue = parse_clue(text, length=game.length, boards=len(game.boards), language=language)
    return PastedRow(guess=clue.guess, marks=clue.marks)


def _marks(game: Game, text: str) -> str:
    rows = text.split(",")
    if len(rows) != len(game.boards):
        raise TilewiseError(f"these marks are for {len(rows)} of the {len(game.boards)} boards")
    blank = "?" * game.length
    return ",".join(parse_marks(row, blank) if row.strip() else "" for row in rows)
