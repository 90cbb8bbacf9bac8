"""The rows that a command line gives: clues, bare guesses, share text or a screenshot."""

from collections.abc import Sequence

from tilewise._cli import streams
from tilewise._cli.request import Request
from tilewise._game import Game
from tilewise._game.frontend import in_mode, read_word, rules_of, spelling_of
from tilewise._game.rows import Pasted, read_rows
from tilewise._game.typed import RowReader
from tilewise._reading.pairing import Row, pair
from tilewise._reading.share import find_header, has_squares
from tilewise._reading.text import decode
from tilewise._rules.notation import parse_clue, split_clue
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample

HARD_STAR = "The share text has the star of hard mode, so that mode is on."


def given_rows(game: Game, arguments: Sequence[str], request: Request) -> tuple[Game, Pasted]:
    """Return rows that each have a guess, and the game in the mode that share text asks for."""
    rest, text = _part_text(game, arguments)
    rows = tuple(_read_argument(game, argument, request) for argument in _with_marks(game, rest))
    if request.image is not None:
        if text is not None:
            raise TilewiseError("give a screenshot or share text, not both")
        return game, Pasted((*_read_image(game, request.image), *rows))
    if text is None:
        return game, Pasted(rows)
    pasted = read_rows(game, text, request.notation)
    if pasted.ignored:
        streams.note(f"Left out as no part of the share text: {sample(pasted.ignored)}.")
    if pasted.hard and (hard := in_hard_mode(game, request)):
        streams.note(HARD_STAR)
        game = hard
    return game, pasted._replace(rows=_paired(rows, pasted.rows))


def in_hard_mode(game: Game, request: Request) -> Game | None:
    """Return the game in hard mode, or None if its mode is already settled."""
    if request.mode or game.mode != "normal" or rules_of(game).boards > 1:
        return None
    return in_mode(game, "hard")


def _part_text(game: Game, arguments: Sequence[str]) -> tuple[list[str], str | None]:
    """Part pasted text, which is an argument or `-` for standard input, from the rest."""
    rest: list[str] = []
    texts: list[str] = []
    for argument in arguments:
        guess, _, text = argument.partition("=")
        if argument == "-":
            texts.append(decode(streams.piped()).text)
        elif guess.isalpha() and find_header(text):
            rest.append(guess)
            texts.append(text)
        elif find_header(argument) or "\n" in argument.strip() or _is_grid(game, argument):
            texts.append(argument)
        else:
            rest.append(argument)
    return rest, "\n".join(texts) if texts else None


def _is_grid(game: Game, argument: str) -> bool:
    return not argument[:1].isalnum() and has_squares(argument, game.length)


def _with_marks(game: Game, arguments: list[str]) -> list[str]:
    """Join `raise ..y.G`, which the shell parts but the assistant's prompt takes."""
    reader, joined = RowReader(game), list[str]()
    for argument in arguments:
        if (
            joined
            and reader.word(joined[-1])
            and not reader.word(argument)
            and reader.is_marks(argument)
        ):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _read_argument(game: Game, text: str, request: Request) -> Row:
    spelling = spelling_of(game)
    if split_clue(text, spelling, game.length) == (text.strip(), ""):
        return Row(read_word(game, text), None)
    if len(game.boards) > 1 and "," not in text:  # Spaces may part the boards.
        return RowReader(game, request.notation).typed(text)[0]
    boards, notation = len(game.boards), request.notation
    return Row(
        *parse_clue(text, length=game.length, boards=boards, notation=notation, spelling=spelling)
    )


def _paired(given: Sequence[Row], pasted: Sequence[Row]) -> tuple[Row, ...]:
    rows = pair((), pasted).rows
    if not (rows := tuple(row for row in rows if row.marks) or rows):
        raise TilewiseError("the share text has no rows of coloured squares")
    if len(given) == len(rows):
        rows = tuple(Row(None, row.marks) for row in rows)
    gaps = [(number, row.marks) for number, row in enumerate(rows, 1) if not row.guess]
    if len(given) != len(gaps):  # People often keep the last word back, and give only that.
        raise TilewiseError(
            f"give one guess for each row of the share text: it has {len(rows)}, "
            f"and you gave {len(given)}"
        )
    for mine, (number, marks) in zip(given, gaps, strict=True):
        if mine.marks not in (None, marks):
            raise TilewiseError(f"row {number} is {mine.marks} here, but {marks} in the share text")
    return pair(rows, given).rows


def _read_image(game: Game, path: str) -> list[Row]:
    from tilewise._pictures import read_picture

    reading = read_picture(path, game)
    streams.note(f"Read from {path}: {' '.join(map(str, reading.clues))}")
    for doubt in reading.doubts:
        streams.warn(doubt.sentence)
    return [Row(*clue) for clue in reading.clues]
