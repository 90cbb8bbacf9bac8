"""The assistant's dialogue."""

import contextlib
import re
import sys
from collections.abc import Iterable

from tilewise._advice.suggest import foreseen_marks
from tilewise._cli import given, streams
from tilewise._cli.actions import Actions
from tilewise._cli.clues import game_after
from tilewise._cli.entry import Entry
from tilewise._cli.prompt import (
    Listener,
    complain,
    read_command,
    refuse_json,
    spelled,
)
from tilewise._cli.request import Request, Status
from tilewise._cli.sheet import Sheet
from tilewise._cli.view import advice
from tilewise._cli.view.looks import look_of
from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._game.frontend import (
    rules_of,
    spelling_of,
)
from tilewise._reading.pairing import Row
from tilewise._rules import Clue
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import sample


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
        streams.warn(*tree.warnings)
        _warn_of_gaps(tree, game)
    with contextlib.suppress(EOFError):
        Assistant(request, game, tree).converse()
    return Status.DONE


def _warn_of_gaps(tree: Tree, game: Game) -> None:
    """Speak up if the tree seems made for other lists, or for a later position."""
    likely = game.boards[0].likely
    covered = len({path[-1] for path in tree.paths}.intersection(likely))
    if covered * 2 < len(likely):
        streams.warn(
            f"the tree finds only {covered:,} of the {len(likely):,} likely candidates; "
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
        self.commands = Actions(request, self.screen, self.sheet, self.entry).named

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
            was_over = self.sheet.is_over
            try:
                self.answer(line, pasted)
            except TilewiseError as error:
                complain(self.screen, error)
            if not was_over:
                self.offer_to_keep()

    def offer_to_keep(self) -> None:
        """Other languages and several boards have daily games too, though no --today."""
        request = self.request
        is_daily = request.puzzle or request.language or request.boards > 1
        if (is_daily or self.sheet.puzzle is not None) and self.sheet.is_over:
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
            self.sheet.puzzle = header.puzzle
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
