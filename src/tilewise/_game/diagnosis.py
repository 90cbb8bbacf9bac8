"""Why nothing fits the clues, what would, and why one word does not."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from tilewise._game.game import Game, position_of
from tilewise._game.position import BoardState, Position
from tilewise._rules import (
    GREEN,
    GREY,
    YELLOW,
    Clue,
    Scoring,
    Splitter,
    constraints,
    is_win,
)
from tilewise._util.errors import TilewiseError
from tilewise._util.results import Json, Result
from tilewise._util.wording import SAMPLE_SIZE, counted, sample

SLIP_ODDS = 300  # Against a tile being given one particular wrong colour: a slip in 30 rows.
SLIP_QUESTION = "No likely word fits. Was a tile mistyped?"

_COLOURS = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}


@dataclass(frozen=True)
class Correction(Result):
    """One tile changed, and what that leaves on its board. Places count from 0.

    `clue` is the whole corrected row, and `words` are the likeliest few of the `remaining`.
    """

    row: int
    board: int
    tile: int
    clue: Annotated[Clue, Json.AS_TEXT]
    remaining: int
    words: tuple[str, ...]

    def __str__(self) -> str:
        boards = self.clue.marks.split(",")
        colour = _COLOURS[boards[self.board][self.tile]]
        place = f" on board {self.board + 1}" if len(boards) > 1 else ""
        named = self.words[: 3 if self.remaining <= 3 else 2]
        more = ", ..." if self.remaining > len(named) else ""
        return (
            f"{self.clue} (letter {self.tile + 1} {colour}{place}) leaves "
            f"{counted(self.remaining, 'word')}: {', '.join(named)}{more}"
        )


@dataclass(frozen=True)
class Diagnosis(Result):
    """Why no candidate is left, and the ways out.

    `impossible_row` is the first clue, from 0, whose marks no word at all could give.
    `wider_words` are the accepted words that `Game.widened` would carry on with.
    """

    message: str
    impossible_row: int | None
    corrections: tuple[Correction, ...]
    wider_words: tuple[str, ...]

    def __repr__(self) -> str:
        return f"<Diagnosis: {self.message} {counted(len(self.corrections), 'correction')}>"


def diagnose(game: Game) -> Diagnosis:
    """Explain a game in which a board has no candidate.

    Corrections come board by board, those that leave the likeliest words first.
    """
    position = position_of(game)
    empty = position.empty_boards
    empty = [index for index in empty if not position.boards[index].solved] or empty
    if not empty:
        raise TilewiseError("there is nothing to diagnose: some candidates fit the clues")
    corrections = tuple(found for index in empty for found in _corrections(position, index))
    for row, clue in enumerate(position.clues):
        for index, marks in enumerate(clue.marks.split(",")):
            if reason := _impossibility(
                Clue(clue.guess, marks), position.scoring, position.spelling.split
            ):
                message = (
                    f"No word can give clue {row + 1}, {clue}{_on(position, [index])}: {reason}."
                )
                return Diagnosis(message, row, corrections, ())
    wider = position.widened() or position
    hopeless = [index for index in empty if index in wider.empty_boards]
    if not hopeless:
        words = dict.fromkeys(word for index in empty for word in wider.boards[index].candidates)
        message = f"No word on the answer list fits the clues{_on(position, empty)}."
        return Diagnosis(message, None, corrections, tuple(words))
    # The secret itself may be off the answer list, and a tile mistyped as well.
    corrections = corrections or tuple(_corrections(wider, hopeless[0]))
    if excluded := _accepted_fits(position, position.boards[hopeless[0]]):
        message = (
            f"Only excluded words fit the clues{_on(position, hopeless[:1])}: {sample(excluded)}."
        )
    else:
        message = f"No accepted word fits the clues{_on(position, hopeless)}."
    return Diagnosis(message, None, corrections, ())


def likely_slips(game: Game) -> tuple[Correction, ...]:
    """Return the one-tile corrections to ask about, where a slip is likelier than what is left."""
    position = position_of(game)
    return tuple(slip for index in range(len(position.boards)) for slip in _slips(position, index))


def _slips(position: Position, index: int) -> list[Correction]:
    board, lexicon = position.boards[index], position.lexicon
    used = lexicon.day.used if lexicon.day else ()  # Answers come again, and are no surprise.
    if not board.ids or board.likely or board.solved or any(w in used for w in board.candidates):
        return []
    likely = set(lexicon.secrets[: lexicon.likely])
    slips = [
        (weight, slip)
        for weight, slip in _ranked_corrections(position, index)
        if slip.words[0] in likely and not is_win(slip.clue.marks.split(",")[index])
    ]
    is_likelier = sum(weight for weight, _ in slips) > SLIP_ODDS * board.weight
    return [slip for _, slip in slips] if is_likelier else []


def other_fits(game: Game) -> tuple[str, ...]:
    """Return the accepted words that fit but are not on the answer list, likeliest first."""
    position = position_of(game)
    wider = position.widened()
    if wider is None:
        return ()
    listed = set(position.candidates)
    return tuple(dict.fromkeys(word for word in wider.candidates if word not in listed))


def why_not(game: Game, word: str) -> str | None:
    """Say which clue or list rules `word` out as the secret, or return None for a candidate."""
    position = position_of(game)
    word = position.word(word)
    if word in position.candidates:
        return None
    reasons = [
        f"{_on(position, [index])} by {_objection(position, board, word)}"
        for index, board in enumerate(position.boards)
        if board in position.open_boards and _objection(position, board, word)
    ]
    if len(reasons) == len(position.open_boards):
        return f"{word} is ruled out{';'.join(reasons) or ': every board is solved'}."
    if word not in position.lexicon.guesses:
        if (narrowing := position.lexicon.narrowing) and word in narrowing.whole.guesses:
            return f"{position.lexicon.absence(word)}."
        return f"{word} fits the clues, but is not in the word list."
    if word in other_fits(game):
        return f"{word} fits the clues, but is not on the answer list."
    return f"{word} fits the clues, but is excluded."


def _objection(position: Position, board: BoardState, word: str) -> str | None:
    """Name the first clue that `word` does not fit, and why."""
    split = position.spelling.split
    for clue in board.clues:
        marks = position.score(clue.guess, word)
        if marks != clue.marks:
            rules = sorted(constraints(clue, "consistent", position.scoring, split))
            broken = next((f", and {rule}" for rule in rules if not rule.allows(split(word))), "")
            return f"{clue}: it would have given {marks}{broken}"
    return None


def _impossibility(clue: Clue, scoring: Scoring, split: Splitter = str) -> str | None:
    """Say why no string of letters could give these marks, if none could."""
    tiles = list(zip(split(clue.guess), clue.marks, strict=False))  # A solved board has no marks.
    for letter in dict.fromkeys(split(clue.guess)):
        own = "".join(mark for played, mark in tiles if played == letter)
        if scoring == "naive":
            if GREY in own and own.strip(GREY):
                return f"{letter!r} is both grey and coloured"
            copies_to_place = int(YELLOW in own and GREEN not in own)
        else:
            if YELLOW in own.partition(GREY)[2]:
                return f"a yellow {letter!r} never comes after a grey one"
            copies_to_place = own.count(YELLOW)
        # Two different letters can use every open place between them, so each is judged alone.
        if copies_to_place > sum(played != letter and mark != GREEN for played, mark in tiles):
            return f"the yellow {letter!r} has no other place to go"
    return None


def _corrections(position: Position, index: int) -> list[Correction]:
    return [correction for _, correction in _ranked_corrections(position, index)]


def _ranked_corrections(position: Position, index: int) -> list[tuple[int, Correction]]:
    """Rank by the weight left. In a tie the later row goes first: it is the fresher slip."""
    return sorted(_weighed_corrections(position, index), key=lambda pair: (-pair[0], -pair[1].row))


def _weighed_corrections(position: Position, index: int) -> Iterator[tuple[int, Correction]]:
    """Leave out each clue in turn, and see which marks the words that then fit would give it."""
    lexicon, dictionary, clues = position.lexicon, position.dictionary, position.boards[index].clues
    fitting_earlier = position.restart().boards[0].ids
    for row, (guess, typed) in enumerate(clues):
        fitting_others = fitting_earlier
        for later in clues[row + 1 :]:
            fitting_others = dictionary.narrow(*later, fitting_others)
        for marks, ids in sorted(dictionary.split(guess, fitting_others).items()):
            changed = [tile for tile in range(position.length) if marks[tile] != typed[tile]]
            # Making or unmaking a win would leave the later rows without sense.
            upsets_later_rows = is_win(marks) != is_win(typed) and row + 1 < len(position.clues)
            if len(changed) == 1 and not upsets_later_rows:
                boards = position.clues[row].marks.split(",")
                boards[index] = marks
                words = tuple(lexicon.secrets[secret] for secret in ids[:SAMPLE_SIZE])
                yield (
                    sum(lexicon.weights[secret] for secret in ids),
                    Correction(
                        row, index, changed[0], Clue(guess, ",".join(boards)), len(ids), words
                    ),
                )
        fitting_earlier = dictionary.narrow(guess, typed, fitting_earlier)
        if not fitting_earlier:
            return  # No later tile can mend what is already broken.


def _accepted_fits(position: Position, board: BoardState) -> list[str]:
    fitting = position.guesses_fitting(board.clues, "consistent")
    return [position.lexicon.guesses[guess] for guess in fitting]


def _on(position: Position, indices: list[int]) -> str:
    """Name some of the boards, if the game has several."""
    if len(position.boards) == 1:
        return ""
    numbers = ", ".join(str(index + 1) for index in indices)
    return f" on board{'s' if len(indices) > 1 else ''} {numbers}"
