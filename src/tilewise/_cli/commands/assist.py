"""The assistant's dialogue."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterable

from tilewise._advice.suggest import foreseen_marks, suggest
from tilewise._cli import given, streams
from tilewise._cli.clues import game_after
from tilewise._cli.entry import Entry
from tilewise._cli.hinter import Hinter
from tilewise._cli.prompt import (
    Listener,
    ask,
    command_help,
    complain,
    read_command,
    refuse_json,
    spelled,
)
from tilewise._cli.request import Request, Status
from tilewise._cli.sheet import Sheet
from tilewise._cli.view import advice, position
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._game.frontend import (
    is_dead_end,
    lexicon_of,
    narrowed,
    on_day,
    read_word,
    rules_of,
    spelling_of,
    steps,
)
from tilewise._reading.pairing import Row
from tilewise._rules import Clue
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample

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


def run(request: Request) -> int:
    refuse_json(request, "assist", "suggest")
    game = game_after(request.operands, request)
    tree = None
    if request.follow is not None:
        rules_of(game).require_plain("--follow")
        if request.no_spoilers:
            raise TilewiseError("--follow names each word to play, so leave out --no-spoilers")
        tree = Tree.read(
            request.follow,
            language=request.language,
            tiles=spelling_of(game).tiles,
            encoding=request.encoding,
        )
        _warn_of_gaps(tree, game)
    with contextlib.suppress(EOFError):
        Assistant(request, game, tree).converse()
    return Status.DONE


def _warn_of_gaps(tree: Tree, game: Game) -> None:
    """Speak up if the tree seems made for other lists, or for a later position."""
    likely = game.boards[0].likely
    covered = len({path[-1] for path in tree.paths}.intersection(likely))
    if covered * 2 < len(likely):
        streams.note(
            f"warning: the tree finds only {covered:,} of the {len(likely):,} likely candidates; "
            "give the lists and clues that it was made for"
        )


def _may_be_remark(line: str) -> bool:
    """Whether it only begins like a command, as "new record!" and ":)" do."""
    return bool(re.fullmatch(r"(?i):\W|:[dop]|(?!:|fix |why \S+$|new game$)\S+ .*", line))


class Assistant:
    def __init__(self, request: Request, game: Game, tree: Tree | None) -> None:
        self.request = request
        self.screen = request.screen()
        self.sheet = Sheet(request, self.screen, game, tree)
        self.entry = Entry(game, request.notation)
        self.hinter = Hinter()
        self.puzzle: int | None = None  # The number that pasted share text gave.
        self.commands: dict[str, Callable[[str], None]] = {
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

    def converse(self) -> None:
        """Answer line after line, until EOFError."""
        self.screen.print(*advice.welcome(self.screen, self.sheet.entered, self.request))
        self.sheet.show()
        self.offer_to_keep()
        listener = Listener(self.screen)
        while True:
            try:
                line, pasted = listener.ask(self.question())
            except EOFError:
                line, pasted = ":quit", False
            was_over = self.is_over
            try:
                self.answer(line, pasted)
            except TilewiseError as error:
                complain(self.screen, error)
            if not was_over:
                self.offer_to_keep()

    @property
    def is_over(self) -> bool:
        game = self.game
        return not game.absurd and (game.won or len(game.clues) >= (rules_of(game).limit or 0))

    def offer_to_keep(self) -> None:
        """Other languages and several boards have daily games too, though no --today."""
        request = self.request
        is_daily = (
            request.puzzle or self.puzzle is not None or request.language or request.boards > 1
        )
        if is_daily and self.is_over:
            command = spelled("keep", self.game) + " and the secret" * (not self.game.won)
            self.screen.print(Text(f"Type {command} to add this game to your journal.", "quiet"))

    def question(self) -> str:
        game, entry = self.game, self.entry
        if game.won:
            return ""
        if entry.word:
            question = look_of(self.screen, game).marks_question(entry.word, entry.next_board(game))
            expected = self.expected_marks()
            return question + (f" (Enter for {expected})" if expected else "")
        pasted = f", which got {entry.waiting[0]}" if entry.waiting else ""
        return f"guess {len(game.clues) + 1}{pasted}"

    def answer(self, line: str, pasted: bool) -> None:
        line = line or self.expected_marks()
        first, _, argument = line.partition(" ")
        # "why cat" cannot be a clue even with three letters, but "why ..y" can.
        may_guess = not (self.entry.word or self.game.won or self.takes(first, argument))
        is_remark = pasted and self.entry.in_share and _may_be_remark(line)
        command = None if is_remark else read_command(line, self.commands, self.game, may_guess)
        if command or not pasted:
            self.settle_held_words(last_chance=bool(command and command[0] == "quit"))
        if command:
            self.commands[command[0]](command[1])
        else:
            self.enter(line, pasted)

    def settle_held_words(self, last_chance: bool) -> None:
        """Words that came with a grid, but do not fit it, were remarks or some of its guesses."""
        if self.entry.paste is None:
            return
        are_remarks = sys.stdin.isatty() or (last_chance and self.entry.paste.holds_a_lone_remark)
        words = self.entry.paste.release()
        if not are_remarks:
            with contextlib.suppress(TilewiseError):
                self.take(Row(word, None) for word in words)
        elif words:
            self.screen.print(Text(f"Left out as no guess: {sample(words)}.", "quiet"))

    def takes(self, name: str, argument: str) -> bool:
        """Whether `argument` must belong to a command, as it cannot be the marks of a guess."""
        try:
            self.entry.reader.marks(argument, name.lower())
        except TilewiseError:
            return bool(argument)
        return False

    def expected_marks(self) -> str:
        """Absurdle's marks are known before they are shown."""
        word = self.entry.word
        marks = word and foreseen_marks(self.game, word)
        return self.screen.marks(Clue(word, marks)) if word and marks else ""

    def enter(self, line: str, pasted: bool) -> None:
        game = self.game
        if game.won:
            if line and not (pasted and self.entry.in_share):
                raise TilewiseError(f"this game is solved; {spelled('new', game)} starts another")
            return
        header = self.entry.header_in(game, line, pasted)
        if header and header.puzzle is not None:
            self.puzzle = header.puzzle
        if header and header.hard and given.in_hard_mode(game, self.request):
            self.sheet.states = [
                given.in_hard_mode(each, self.request) or each for each in self.sheet.states
            ]
            self.screen.print(given.HARD_STAR)
        self.take(self.entry.read(game, line, self.sheet.planned, pasted))
        name = line.lower()
        if name == self.entry.word and name in self.commands:
            self.screen.print(Text(f"That is taken as a guess; the command is :{line}", "quiet"))

    def take(self, rows: Iterable[Row]) -> None:
        for row in rows:
            clue = self.entry.take(self.game, row, self.sheet.planned)
            if clue and not self.sheet.add(clue):
                self.entry.begin(clue.guess)  # A typo for certain, so ask for these marks again.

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
        played = on_day(self.sheet.entered, self.puzzle, self.request.past)
        secrets = [board.clues[-1].guess for board in self.game.boards]
        show_review(self.screen, played, secrets, full="full" in detail.lower())

    def keep(self, secret: str) -> None:
        from tilewise._cli.keeping import keep_entered

        if not self.is_over:
            raise TilewiseError("a game can be kept once it is finished")
        keep_entered(self.request, self.sheet.entered, secret or None, self.puzzle)

    def new(self, _: str) -> None:
        self.puzzle = None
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
