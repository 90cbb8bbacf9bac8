"""One turn of the assistant: the board, the keyboard, what is left and what to play."""

from collections.abc import Sequence

from tilewise._advice.suggest import rate, suggest
from tilewise._cli.findings import (
    READMITTED,
    correction_lines,
    other_fits_line,
    used_words,
)
from tilewise._cli.prompt import spelled
from tilewise._cli.request import Request
from tilewise._cli.view import position, table, tiles
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, join, side_by_side
from tilewise._game import Game
from tilewise._game.diagnosis import SLIP_QUESTION, Correction, Diagnosis, why_not
from tilewise._game.frontend import is_dead_end, is_plain, lexicon_of, marks_for, readmitted
from tilewise._rules import GREEN, GREY, YELLOW, Clue
from tilewise._rules.notation import example_marks
from tilewise._util.wording import counted, percent, sample

MOST_ROWS, FEWEST_ROWS = 8, 4
TABLE_MARGIN = 7  # Lines of headings, legend, spacing and prompt.


def board(screen: Screen, game: Game, counts: bool) -> list[Line]:
    if not game.clues:
        return []
    look = look_of(screen, game)
    blocks = [look.board(look.least_rows, counts)]
    return ["", *side_by_side([*blocks, tiles.keyboard(screen, game)], screen.width, gap=6)]


def next_guesses(screen: Screen, game: Game, request: Request, above: int) -> list[Line]:
    """Show what is left, and a table short enough to keep the lines `above` on a terminal."""
    if request.no_spoilers:
        return ["", Text(f"Type {spelled('hint', game)} for a nudge, and again for more.", "quiet")]
    lines = ["", *look_of(screen, game).candidates()]
    if others := other_fits_line(game):
        lines += [others, Text(f"Type {spelled('wide', game)} to count them in.", "quiet")]
    if game.turns_left is not None and game.turns_left <= 1:
        state = "This is the last guess." if game.turns_left == 1 else "No guesses are left."
        lines.append(Text(state, "warn"))
    room = screen.height - above - len(lines) - TABLE_MARGIN if screen.on_terminal else MOST_ROWS
    top = request.top or max(FEWEST_ROWS, min(room, MOST_ROWS))
    rows = suggest(game, top=top, by=request.by or "best")
    if game.remaining <= 2:  # No other guess can be as good as one of these.
        rows = [row for row in rows if row.possible] or rows
    return [
        *lines,
        "",
        *table.suggestions(screen, game, rows, request.by),
        *table.remarks(game, rows, request.by),
    ]


def victory(game: Game) -> list[Line]:
    ways = ["review"] * is_plain(game) + ["new", "undo", "quit"]
    return [
        "",
        Text(f"Solved in {counted(len(game.clues), 'guess')}. ", "good")
        + Text(f"Next: {', '.join(spelled(way, game) for way in ways)}.", "quiet"),
    ]


def trouble(entered: Game, game: Game, diagnosis: Diagnosis, request: Request) -> list[Line]:
    """Say why nothing fits, and offer the ways out."""
    excluded = readmitted(entered) is not None
    message = READMITTED if excluded else diagnosis.message
    if request.no_spoilers and not excluded and diagnosis.impossible_row is None:
        message = f"{message.partition(': ')[0].rstrip('.')}."  # Words may follow the colon.
    lines: list[Line] = ["", Text(message, "warn")]
    if diagnosis.wider_words:
        named = "" if request.no_spoilers else f": {sample(diagnosis.wider_words)}"
        lines.append(f"Carrying on with accepted words that do{named}.")
    if game.won and is_plain(game) and not diagnosis.corrections:
        lines += _true_rows(game, request.screen())
    ways = [f"{spelled('fix', game)} ROW MARKS", spelled("undo", game)]
    return [*lines, *_ways_out(game, diagnosis.corrections, request, ways)]


def doubt(game: Game, corrections: Sequence[Correction], request: Request) -> list[Line]:
    ways = [f"{spelled('fix', game)} ROW MARKS", "your next guess"]
    return ["", Text(SLIP_QUESTION, "warn"), *_ways_out(game, corrections, request, ways)]


def _true_rows(game: Game, screen: Screen) -> list[Line]:
    """Name the rows of a won game that its secret would have marked otherwise."""
    secret = game.clues[-1].guess
    true = (Clue(guess, marks_for(game, guess, secret)) for guess, _ in game.clues)
    return [
        f"  Against {secret}, row {number} would be {clue.guess} {screen.marks(clue)}"
        for number, (clue, typed) in enumerate(zip(true, game.clues, strict=True), 1)
        if clue != typed
    ]


def impossible(
    game: Game, message: str, corrections: Sequence[Correction], request: Request
) -> list[Line]:
    ways = ["the marks again", spelled("undo", game)]
    return [Text(message, "warn"), *_ways_out(game, corrections, request, ways)]


def _ways_out(
    game: Game, corrections: Sequence[Correction], request: Request, ways: list[str]
) -> list[Line]:
    if corrections:
        ways = [f"{spelled('fix', game)} to take the first", *ways]
    return [
        *correction_lines(request, corrections),
        Text(f"Type {', '.join(ways[:-1])}, or {ways[-1]}.", "quiet"),
    ]


def tree_move(word: str | None) -> Text:
    if word is None:
        return Text("The game has left the tree, so pick from the table.", "warn")
    return "The tree plays " + Text(word, "good") + Text(": type just its marks.", "quiet")


def about(screen: Screen, game: Game, word: str, nameless: bool) -> list[Line]:
    """Say whether a word can be the secret, and how it would do, unless that is a spoiler."""
    if game.won or is_dead_end(game) or nameless:
        return [why_not(game, word) or f"{word} fits every clue."]
    row = rate(game, word)
    chance = f"{word} can be the secret, with a chance of {percent(row.win_chance, 1)}."
    lines: list[Line] = [why_not(game, word) or chance]
    for date in used_words(game, [word]).values():
        lines.append(f"It was the answer on {date}.")
    if reason := game.refusal(word):
        lines.append(Text(f"{reason}.", "warn"))
    return [*lines, *table.suggestions(screen, game, [row])]


def welcome(screen: Screen, game: Game, request: Request) -> list[Line]:
    return [
        "Type each guess and its marks, as in "
        + Text(_written(screen, game, request.no_spoilers), "title"),
        _key(screen) + Text(f"    {spelled('help', game)} lists the commands", "quiet"),
        position.heading(game),
    ]


def entry_help(screen: Screen, game: Game, request: Request) -> list[Line]:
    lines: list[Line] = [
        "Type a guess and its marks on one line or two: "
        + Text(_written(screen, game, request.no_spoilers), "title"),
        _key(screen),
    ]
    return [*lines, look_of(screen, game).entry_tip, ""]


def _written(screen: Screen, game: Game, nameless: bool) -> str:
    """Make up a clue in this game's length and notation."""
    word = "raise" if "raise" in lexicon_of(game).guesses else lexicon_of(game).secrets[0]
    marks = example_marks(game.length)
    rows = [marks, marks[::-1]][: len(game.boards)]
    written = ",".join(rows) if nameless else screen.marks(Clue(word, ",".join(rows)))
    return f"{'WORD' if nameless else word} {written}" + ", etc." * (len(game.boards) > 2)


def _key(screen: Screen) -> Text:
    colours = ("blue", "orange") if screen.high_contrast else ("yellow", "green")
    symbols = ".aA" if screen.notation == "letters" else GREY + YELLOW + GREEN
    entries = zip(symbols, (GREY, YELLOW, GREEN), ("grey", *colours), strict=True)
    return join(
        "  ",
        (
            screen.painted(f" {symbol} " if screen.colour else symbol, "tile", mark) + f" {colour}"
            for symbol, mark, colour in entries
        ),
    )
