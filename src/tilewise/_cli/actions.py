"""What each command at the assistant's prompt does."""

from collections.abc import Callable

from tilewise._advice.suggest import suggest
from tilewise._cli.entry import Entry
from tilewise._cli.hinter import Hinter
from tilewise._cli.prompt import (
    ask,
    command_help,
    spelled,
)
from tilewise._cli.request import Request
from tilewise._cli.sheet import Sheet
from tilewise._cli.view import advice, position
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.screen import Screen
from tilewise._game import Game
from tilewise._game.frontend import (
    is_dead_end,
    lexicon_of,
    narrowed,
    on_day,
    read_word,
    rules_of,
    steps,
)
from tilewise._rules import Clue
from tilewise._util.errors import TilewiseError

COMMANDS = {
    "hint": "a nudge; ask again for more",
    "refused": "your game did not accept the advised word: get the next best",
    "refused WORD": "set aside another word",
    "undo": "take back the last change",
    "fix ROW MARKS": "change a row: give its marks, its word, or both",
    "fix": "when nothing fits, take the likeliest correction",
    "list": "name every candidate",
    "why WORD": "which clue rules a word out, and how it would do as a guess",
    "wide": "let any accepted word be the secret",
    "review": "rate the skill and luck of a solved game",
    "review full": "the same, with every turn explained",
    "keep": "add the finished game to your journal",
    "keep WORD": "the same for a lost game, with its secret",
    "new": "start another game",
    "help": "show this",
    "quit": "leave (or Ctrl-D)",
}


class Actions:
    def __init__(self, request: Request, screen: Screen, sheet: Sheet, entry: Entry) -> None:
        self.request, self.screen, self.sheet, self.entry = request, screen, sheet, entry
        self.hinter = Hinter()
        self.named: dict[str, Callable[[str], None]] = {
            "hint": self.hint,
            "refused": self.refuse,
            "undo": self.undo,
            "fix": self.fix,
            "list": self.list_all,
            "why": self.why,
            "wide": self.widen,
            "review": self.review,
            "keep": self.keep,
            "new": self.new,
            "help": self.help,
            "quit": self.quit,
        }

    @property
    def game(self) -> Game:
        return self.sheet.game

    def hint(self, _: str) -> None:
        self.screen.print(self.hinter.next_hint(self.game))

    def refuse(self, argument: str) -> None:
        if self.game.won:
            raise TilewiseError("this game is solved, so there is no word to set aside")
        word = read_word(self.game, argument) if argument else self.entry.word or self.advised()
        game = narrowed(self.sheet.entered, [word])
        if word == self.entry.word:
            self.entry.begin(None)
        self.screen.print(f"{word} is set aside.")
        self.sheet.change(game)

    def advised(self) -> str:
        if self.request.no_spoilers or is_dead_end(self.game):
            raise TilewiseError(f"name the word: {spelled('refused', self.game)} WORD")
        return self.sheet.planned or suggest(self.game, top=1, by=self.request.by or "best")[0].word

    def undo(self, _: str) -> None:
        self.entry.end_share()
        if self.entry.begun:
            self.entry.clear()
            self.sheet.corrections = ()
        else:
            self.sheet.undo()

    def fix(self, argument: str) -> None:
        self.entry.end_share()
        rows = list(self.sheet.entered.clues)
        if self.entry.word:  # The row being entered can be fixed like any other.
            rows.append(Clue(self.entry.word, ""))
        number, _, text = argument.partition(" ")
        if not argument and self.sheet.corrections:
            row, clue = self.sheet.corrections[0].row, self.sheet.corrections[0].clue
        elif number in map(str, range(1, len(rows) + 1)):
            row = int(number) - 1
            text = text or ask(self.screen, f"row {number} is {rows[row]}; change it to")
            if not text:
                return
            clue = self.entry.corrected(steps(self.sheet.entered)[row], rows[row], text)
        elif rows:
            raise TilewiseError(
                f"name a row from 1 to {len(rows)}, as in: fix 1 {rows[0].guess} MARKS"
            )
        else:
            raise TilewiseError("there is no row to fix yet")
        played = self.sheet.entered.clues
        game = self.sheet.entered.restart().after(*played[:row], clue, *played[row + 1 :])
        self.entry.begin(self.entry.word if row < len(played) and not game.won else None)
        self.sheet.change(game)

    def list_all(self, _: str) -> None:
        if self.request.no_spoilers and not self.game.won:
            hint = spelled("hint", self.game)
            raise TilewiseError(f"--no-spoilers names no candidate; {hint} counts them")
        self.screen.print(*look_of(self.screen, self.game).candidates(everything=True))

    def why(self, argument: str) -> None:
        if not argument:
            raise TilewiseError(f"name a word: {spelled('why', self.game)} WORD")
        word = read_word(self.game, argument)
        self.screen.print(*advice.about(self.screen, self.game, word, self.request.no_spoilers))

    def widen(self, _: str) -> None:
        wider = self.sheet.entered.widened()
        if wider is None:
            raise TilewiseError("every accepted word can already be the secret")
        self.screen.print(position.heading(wider))
        self.sheet.change(wider)

    def review(self, detail: str) -> None:
        from tilewise._cli.commands.review import show_review

        if self.game.absurd:
            rules_of(self.game).require_plain("review")
        if not self.game.won:
            raise TilewiseError("the review comes once the game is solved")
        played = on_day(self.sheet.entered, self.sheet.puzzle, self.request.past)
        secrets = [board.clues[-1].guess for board in self.game.boards]
        show_review(self.screen, played, secrets, full="full" in detail.lower())

    def keep(self, secret: str) -> None:
        from tilewise._cli.keeping import keep_entered

        if not self.sheet.is_over:
            raise TilewiseError("a game can be kept once it is finished")
        keep_entered(self.request, self.sheet.entered, secret or None, self.sheet.puzzle)

    def new(self, _: str) -> None:
        self.sheet.puzzle = None
        self.entry.clear()
        narrowing = lexicon_of(self.sheet.entered).narrowing
        game = narrowed(self.sheet.states[0], narrowing.refused if narrowing else ())
        self.screen.print("", position.heading(game))
        self.sheet.change(game)

    def help(self, _: str) -> None:
        self.screen.print(
            *advice.entry_help(self.screen, self.game, self.request),
            *command_help(COMMANDS, self.game),
        )

    def quit(self, _: str) -> None:
        raise EOFError
