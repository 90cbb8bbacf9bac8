"""The player's costliest positions, one after another."""

import contextlib
import os

from tilewise._cli import streams
from tilewise._cli.commands.history import opened, reviewed
from tilewise._cli.prompt import ask, command_help, complain, read_command, spelled
from tilewise._cli.request import Request, Status
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.position import heading
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Text
from tilewise._coach.history.summary import require_games
from tilewise._coach.practice import AT_A_TIME, Exercise, due, outline
from tilewise._coach.practice.schedule import Schedule
from tilewise._reading.text import decode
from tilewise._util.errors import TilewiseError
from tilewise._util.files import write_atomically
from tilewise._util.userdata import data_path, locked

RECORDS = "practice.txt"
COMMANDS = {
    "hint": "a nudge; the position will come back another day",
    "solution": "give up and see the bot's guess",
    "skip": "leave this position for another time",
    "help": "show this",
    "quit": "leave (or Ctrl-D)",
}


def run(request: Request) -> int:
    if request.operands == ["-"] and not request.json:
        raise TilewiseError("practice reads your guesses from standard input, so name a file")
    game = request.new_game()
    games, records, warnings, reviewer = reviewed(game, request, *opened(game, request))
    require_games(games, warnings)
    schedule = _schedule()
    exercises = due(reviewer, records, schedule, request.top or AT_A_TIME)
    if request.json:
        streams.print_json({"exercises": [each.to_json() for each in exercises]}, lists=game.lists)
        return Status.DONE
    screen = request.screen()
    screen.print(heading(game), "", outline(exercises, len(games), schedule))
    if exercises:
        ways = ", ".join(spelled(name, game) for name in COMMANDS)
        screen.print(Text(f"Commands: {ways}", "quiet"))
        solved = 0
        with contextlib.suppress(EOFError):
            for number, exercise in enumerate(exercises, 1):
                screen.print("", Text(f"Position {number} of {len(exercises)}", "title"))
                solved += _work_on(screen, exercise)
        score = f"You solved {solved} of {len(exercises)} at the first try."
        screen.print("", score, *filter(None, [_schedule().outlook()]))
    return Status.DONE


def _work_on(screen: Screen, exercise: Exercise) -> bool:
    """Return whether the first try was right, with no help. Quitting raises EOFError."""
    game, is_clean = exercise.game, True
    screen.print(*look_of(screen, game).board(counts=False), exercise.prompt)
    while True:
        line = ask(screen, "your guess")
        try:
            match read_command(line, COMMANDS, game):
                case ("quit", _):
                    raise EOFError
                case ("skip", _):
                    return False
                case ("help", _):
                    screen.print(*command_help(COMMANDS, game))
                case ("hint", _):
                    is_clean = _noted(exercise, False)
                    screen.print(exercise.hint)
                case ("solution", _):
                    screen.print(exercise.solution)
                    return _noted(exercise, False)
                case None if line:
                    attempt = exercise.attempt(line)
                    is_clean = _noted(exercise, is_clean and attempt.accepted)
                    screen.print(Text(attempt.comment, "good" if attempt.accepted else "warn"))
                    if attempt.accepted:
                        return is_clean
        except TilewiseError as error:
            complain(screen, error)


def _schedule() -> Schedule:
    path = data_path(RECORDS)
    return Schedule(decode(path, "utf-8").text if os.path.exists(path) else "")


def _noted(exercise: Exercise, solved: bool) -> bool:
    """Store the outcome at once, and return it. Practice goes on if the folder is read-only."""
    path = data_path(RECORDS)
    try:
        with locked(path):
            schedule = _schedule()
            schedule.note(exercise.key, solved)
            write_atomically(path, str(schedule))
    except TilewiseError as error:
        streams.warn(error)
    return solved
