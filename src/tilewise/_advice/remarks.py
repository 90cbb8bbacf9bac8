"""The sentences that go under a table of suggestions, in the terminal and on the page."""

from collections.abc import Iterator, Sequence

from tilewise._advice.familiar import WORTH_A_TRY, everyday_only, is_familiar, with_obscure
from tilewise._advice.ranking import Order, Suggestion
from tilewise._advice.variant import adviser
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._game.setup import Variant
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
        if by == "best" and position.lexicon.language in (None, "en"):  # Other games may refuse it.
            found += _saving(position, rows)
    if by == "best":
        found += [*_why_first(position, rows), *_borrowed_figures(position), *_unsearched(rows)]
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


def _unsearched(rows: Sequence[Suggestion]) -> Iterator[str]:
    searched = sum(row.expected_guesses is not None for row in rows)
    if searched < len(rows):
        which = f"The rows after row {searched}" if searched else "These rows"
        yield f"{which} were not searched: they are ranked by one move only."


def _why_obscure(position: Position, first: Suggestion) -> Iterator[str]:
    lexicon = position.lexicon
    if is_everyday(lexicon, first.word):
        return
    name = position.spelling.capital(first.word)
    if position.candidates == (first.word,):
        yield f"{name} is not an everyday word, but it is the only one left."
    elif _is_likeliest(position, first.word):
        yield f"{name} is not an everyday word, but it is the likeliest secret."
    elif first.win_chance >= WORTH_A_TRY:
        yield f"{name} is not an everyday word, but it could be the secret."
    else:
        yield f"{name} is not an everyday word, but each one that was tried might lose the game."


def _is_likeliest(position: Position, word: str) -> bool:
    boards = position.open_boards
    return any(board.chances.get(word) == board.chances[board.candidates[0]] for board in boards)


def _why_first(position: Position, rows: Sequence[Suggestion]) -> Iterator[str]:
    """Explain why the first row stands above one whose figures look better."""
    if position.rules.variant is not Variant.PLAIN or (position.turns_left or 0) <= 1:
        return
    from tilewise._advice.plain import safety

    first = rows[0]
    rival = next((row for row in rows if _looks_better(row, first)), None)
    if rival is None or safety.real_answers(position.lexicon).isdisjoint(position.candidates):
        return
    seen = everyday_only(position)
    if safety.is_safe(seen, first.word) and not safety.is_safe(seen, rival.word):
        name, other = (position.spelling.capital(row.word) for row in (first, rival))
        yield f"After {name}, every past or original answer is won in time. {other} may lose one."


def _looks_better(row: Suggestion, first: Suggestion) -> bool:
    if row.expected_guesses is None or first.expected_guesses is None:
        return False
    is_quicker = row.expected_guesses <= first.expected_guesses - LEAST_SAVING
    return is_quicker or (row.risk or 0) <= (first.risk or 0) - LEAST_SAVING


def _saving(position: Position, rows: Sequence[Suggestion]) -> Iterator[str]:
    first, left = rows[0], position.turns_left
    if (
        first.expected_guesses is None
        or position.remaining == 1
        or (left is not None and left <= 1)
    ):
        return
    [best] = adviser(with_obscure(position)).rank("best", 1)
    if best.word in (row.word for row in rows) or is_everyday(position.lexicon, best.word):
        return
    saving = first.expected_guesses - (best.expected_guesses or first.expected_guesses)
    if saving >= LEAST_SAVING:
        name = position.spelling.capital(best.word)
        yield f"The obscure word {name} would save {saving:.2f} guesses on average."
