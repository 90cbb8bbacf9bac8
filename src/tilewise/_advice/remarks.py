"""The sentences that go under a table of suggestions, in the terminal and on the page."""

from collections.abc import Iterator, Sequence

from tilewise._advice.familiar import is_familiar, with_obscure
from tilewise._advice.ranking import Order, Suggestion
from tilewise._advice.variant import adviser
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._words.familiar import is_everyday

LEAST_SAVING = 0.005  # Any less would be shown as 0.00.


def remarks(game: Game, rows: Sequence[Suggestion], by: Order = "best") -> list[str]:
    """Say what a reader of `suggest(game, by=by)` should know. It may take a second search."""
    position = position_of(game)
    if not rows:
        return []
    found: list[str] = []
    if is_familiar(position):
        found += _why_obscure(position, rows[0])
        if by == "best":
            found += _saving(position, rows[0])
    if by == "best":
        found += [*_borrowed_figures(position), *_unsearched_rows(rows)]
    return found


def _borrowed_figures(position: Position) -> Iterator[str]:
    day = position.lexicon.day
    if day is None or position.clues:
        return
    from tilewise._advice.plain import book
    from tilewise._words.daily.dates import date_of

    entry = book.entry_of(position)
    if entry and entry.puzzle is not None and entry.puzzle != day.number:
        yield f"The openers' expected guesses were worked out for {date_of(entry.puzzle)}."


def _unsearched_rows(rows: Sequence[Suggestion]) -> Iterator[str]:
    searched = sum(row.expected_guesses is not None for row in rows)
    if searched < len(rows):
        yield f"The rows after row {searched} were not searched: they are ranked by one move only."


def _why_obscure(position: Position, first: Suggestion) -> Iterator[str]:
    lexicon = position.lexicon
    if is_everyday(lexicon, first.word):
        return
    name = position.spelling.capital(first.word)
    if position.candidates == (first.word,):
        yield f"{name} is not an everyday word, but it is the only one left."
    elif _is_likeliest(position, first.word):
        yield f"{name} is not an everyday word, but it is the likeliest secret."
    else:
        yield f"{name} is not an everyday word, but it is safer for the likely words."


def _is_likeliest(position: Position, word: str) -> bool:
    boards = position.open_boards
    return any(board.chances.get(word) == board.chances[board.candidates[0]] for board in boards)


def _saving(position: Position, first: Suggestion) -> Iterator[str]:
    if first.expected_guesses is None or position.remaining == 1:
        return
    [best] = adviser(with_obscure(position)).rank("best", 1)
    if best.word == first.word or is_everyday(position.lexicon, best.word):
        return
    saving = first.expected_guesses - (best.expected_guesses or first.expected_guesses)
    if saving >= LEAST_SAVING:
        name = position.spelling.capital(best.word)
        yield f"The obscure word {name} would save {saving:.2f} guesses on average."
