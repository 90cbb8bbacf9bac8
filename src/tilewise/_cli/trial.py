"""`simulate --bot`: another program's games, reported however the run ends."""

import json
import signal
from collections.abc import Iterator
from contextlib import contextmanager

from tilewise._bots.program import Program
from tilewise._bots.trial import Trial
from tilewise._cli import streams
from tilewise._cli.progress import Meter
from tilewise._cli.request import Request
from tilewise._cli.view.position import heading
from tilewise._cli.view.report import report
from tilewise._cli.view.trial import conduct
from tilewise._game import Game
from tilewise._util.errors import TilewiseError
from tilewise._util.files import write_atomically


def run_trial(request: Request, game: Game, command: str) -> None:
    if request.openers or request.tree or "strategy" in vars(request):
        raise TilewiseError("with --bot, leave out --strategy, --opener and --tree")
    trial = Trial(game, request.secrets, request.games, request.seed, request.encoding)
    streams.warn(*trial.warnings)
    try:
        with (
            _ended_like_ctrl_c(),
            Program(command, request.timeout) as bot,
            Meter("Playing") as meter,
        ):
            trial.run(bot.ask, meter)
    finally:
        try:
            if request.log:
                lines = (json.dumps(turn.to_json(), ensure_ascii=False) for turn in trial.turns)
                write_atomically(request.log, "".join(line + "\n" for line in lines))
        finally:
            _show(request, game, trial)


def _show(request: Request, game: Game, trial: Trial) -> None:
    if request.json:
        streams.print_json(trial.report().to_json(), **trial.conduct().to_json(), lists=game.lists)
    elif trial.turns:
        screen = request.screen()
        screen.print(
            heading(game), *report(screen, game, trial.report()), *conduct(trial.conduct())
        )


@contextmanager
def _ended_like_ctrl_c() -> Iterator[None]:
    """The bot is in a session of its own, so it would outlive a plain kill or a hang-up."""
    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    fatal = [ending for ending in endings if signal.getsignal(ending) is signal.SIG_DFL]
    for ending in fatal:
        signal.signal(ending, signal.default_int_handler)
    try:
        yield
    finally:
        for ending in fatal:
            signal.signal(ending, signal.SIG_DFL)
