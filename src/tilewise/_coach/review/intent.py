"""Whether a guess that goes against the clues was a test word or a slip."""

from collections.abc import Iterator

from tilewise._coach.review.choice import Choice
from tilewise._coach.review.prose import number
from tilewise._coach.review.results import Kind
from tilewise._coach.review.scores import skill
from tilewise._rules import GREY, Constraint, constraints
from tilewise._rules import Kind as Rule

SOUND = 85  # A guess with this skill did its job, whatever the player had in mind.


def kind_of(choice: Choice) -> Kind:
    """A slip looks like an attempt to win: it keeps what was found, and tries little else."""
    if len(choice.position.boards) > 1:
        return _kind_on_boards(choice)
    broken = [rule for _, rule in _broken(choice)]
    if not broken:
        return "try"
    if choice.tells_nothing or choice.position.turns_left == 1:
        return "slip"
    set_aside = {rule.letter for rule in broken if rule.kind in (Rule.AT, Rule.AT_LEAST)}
    mostly_new = 2 * len(choice.new_letters(choice.guess)) > choice.position.length
    deliberate = len(set_aside) > 1 or (set_aside and mostly_new)
    return "test" if deliberate or skill(choice) >= SOUND else "slip"


def _kind_on_boards(choice: Choice) -> Kind:
    """Most guesses go against some board, so a slip must be aimed at one that is well along."""
    if not all(any(_broken(board)) for board in choice.by_board().values()):
        return "try"
    if choice.tells_nothing:
        return "slip"
    _, board = aimed_at(choice)
    is_aimed = 2 * _kept(board) > choice.position.length and kind_of(board) == "slip"
    return "slip" if is_aimed and skill(choice) < SOUND else "test"


def aimed_at(choice: Choice) -> tuple[int, Choice]:
    """Return the board of whose found letters the guess keeps most, with its number."""
    return max(choice.by_board().items(), key=lambda entry: _kept(entry[1]))


def _kept(board: Choice) -> int:
    found = {
        tile
        for guess, marks in board.position.clues
        for tile, mark in zip(board.tiles(guess), marks, strict=True)
        if mark != GREY
    }
    return len(found.intersection(board.tiles(board.guess)))


def overlooked(choice: Choice) -> str:
    """Say what a slip missed, as in "guess 1 had ruled out n"."""
    number_of_board, board = aimed_at(choice)
    where = f" on board {number_of_board}" * (len(choice.position.boards) > 1)
    turn, (kind, letter, count) = next(_broken(board))
    match kind:
        case Rule.AT:
            fact = f"shown {letter} in place {count + 1}"
        case Rule.NOT_AT:
            fact = f"ruled out {letter} in place {count + 1}"
        case Rule.AT_LEAST if count == 1:
            fact = f"shown that {letter} is in the word"
        case Rule.AT_LEAST:
            fact = f"shown {number(count)} copies of {letter}"
        case Rule.AT_MOST:
            fact = f"ruled out another {letter}" if count else f"ruled out {letter}"
    return f"guess {turn} had {fact}{where}"


def _broken(choice: Choice) -> Iterator[tuple[int, Constraint]]:
    """Yield each known fact that the guess goes against, with the turn that showed it."""
    position, tiles = choice.position, choice.tiles(choice.guess)
    for turn, clue in enumerate(position.clues, 1):
        for rule in sorted(constraints(clue, "consistent", position.scoring, choice.tiles)):
            if not rule.allows(tiles):
                yield turn, rule
