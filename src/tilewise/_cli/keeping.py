"""Putting a finished game in the journal or another history, and saying what became of it."""

import contextlib
import sys

from tilewise._cli import streams
from tilewise._cli.prompt import ask
from tilewise._cli.request import Request
from tilewise._coach.history.entries import read_history
from tilewise._coach.journal.calendar import Calendar, on_date, record
from tilewise._coach.journal.files import HistoryFile, journal_path
from tilewise._coach.played import PlayedGame
from tilewise._coach.review.rows import SecretNeededError, secret_of
from tilewise._game import Game
from tilewise._util.errors import TilewiseError
from tilewise._words.daily.dates import puzzle_number


def save(request: Request, game: Game, played: PlayedGame, path: str) -> None:
    """Add the game to the player's own file, where nothing is ever replaced."""
    file = HistoryFile(path, game.restart(), request.past, request.encoding)
    streams.note(file.save(_checked(file, played)).sentence(path))


def keep(request: Request, game: Game, played: PlayedGame) -> None:
    """Add the game to the journal. With nobody to ask, nothing is assumed and nothing replaced."""
    file = HistoryFile(journal_path(game), game.restart(), request.past)
    can_ask = sys.stdin.isatty() and not request.json
    played = _checked(file, played)
    if offer := Calendar.of(game, request.past).offer(played):
        fact = f"{played.secrets[0]} was the answer on {offer.label}."
        if not can_ask:
            streams.note(f"{fact} If this game is from then, add --puzzle {offer.label}.")
        elif _agrees(request, f"{fact} Is this game from then?"):
            played = offer
    decision = file.save(played, None if can_ask else False)
    if decision.outcome == "question":
        decision = file.save(played, _agrees(request, f"{decision.sentence()} Replace it?"))
    streams.note(decision.sentence())
    if decision.outcome == "practice" and not can_ask:
        streams.note(f"If it corrects the other, edit {file.path}.")


def keep_entered(request: Request, game: Game, secret: str | None, number: int | None) -> None:
    """Keep a game from the assistant. It is today's, unless something names another day."""
    guesses, marks = [clue.guess for clue in game.clues], [clue.marks for clue in game.clues]
    try:
        secrets = secret_of(game.restart(), guesses, marks, secret).split(",")
    except SecretNeededError as error:
        raise TilewiseError(error.ask("name the secret: keep WORD")) from None
    played = record(game, guesses, secrets, request.puzzle, number)
    if not played.label and not Calendar.of(game, request.past).offer(played):
        played = on_date(played, puzzle_number("today"))
    keep(request, game, played)


def _checked(file: HistoryFile, played: PlayedGame) -> PlayedGame:
    """Return the game as a history will read it: as practice, if its day had another answer."""
    reading = read_history(file.game, str(played), file.past)
    if not reading.games:
        raise TilewiseError(f"the game cannot be kept: {reading.problems[0].cause}")
    for problem in reading.problems:
        streams.warn(problem.cause)
    return reading.games[0]


def _agrees(request: Request, question: str) -> bool:
    with contextlib.suppress(EOFError):
        return ask(request.screen(), f"{question} (y/N)").lower() in ("y", "yes")
    return False
