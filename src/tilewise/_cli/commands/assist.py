"""The assistant's dialogue."""

import contextlib
from collections.abc import Callable

from tilewise._advice.suggest import foreseen_marks
from tilewise._cli import clues, streams
from tilewise._cli.clues import game_after
from tilewise._cli.entry import Entry, corrected
from tilewise._cli.prompt import (
    ask,
    command_help,
    complain,
    could_be_guess,
    read_command,
    refuse_json,
    spelled,
)
from tilewise._cli.request import Request, Status
from tilewise._cli.view import advice, position
from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._game.diagnosis import Correction, diagnose
from tilewise._game.frontend import (
    is_dead_end,
    read_word,
    rules_of,
    steps,
)
from tilewise._rules import Clue
from tilewise._rules.notation import is_share_header
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError

COMMANDS = {
    "undo": "take back the last change",
    "fix ROW MARKS": "change a row: give its marks, its word, or both",
    "fix": "when nothing fits, take the likeliest correction",
    "list": "name every candidate",
    "why WORD": "which clue rules a word out, and how it would do as a guess",
    "wide": "let any accepted word be the secret",
    "review": "rate the skill and luck of a solved game",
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
        tree = Tree.read(request.follow, language=request.language, encoding=request.encoding)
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


class Assistant:
    def __init__(self, request: Request, game: Game, tree: Tree | None) -> None:
        self.request = request
        self.screen = request.screen()
        self.tree = tree
        self.entry = Entry(request)
        self.states = steps(game)  # All that `undo` can go back to; the last is current.
        self.corrections: tuple[Correction, ...] = ()
        self.commands: dict[str, Callable[[str], None]] = {
            "undo": self.undo,
            "fix": self.fix,
            "list": self.list_all,
            "why": self.why,
            "wide": self.widen,
            "review": self.review,
            "new": self.new,
            "help": self.help,
            "quit": self.quit,
        }

    @property
    def game(self) -> Game:
        """The game as entered, on the wider list if only that has a word that fits."""
        game = self.states[-1]
        wider = game.widened() if is_dead_end(game) else None
        return wider if wider and not is_dead_end(wider) else game

    def converse(self) -> None:
        """Answer line after line, until EOFError."""
        self.screen.print(*advice.welcome(self.screen, self.states[-1]))
        self.show()
        while True:
            line = ask(self.screen, self.question())
            try:
                self.answer(line)
            except TilewiseError as error:
                complain(self.screen, error)

    def question(self) -> str:
        game, entry = self.game, self.entry
        if game.won:
            return ""
        if entry.word and len(game.boards) > 1:
            return f"marks for {entry.word} on #{entry.next_board(game)}"
        if entry.word:
            expected = self.expected_marks()
            return f"marks for {entry.word}" + (f" (Enter for {expected})" if expected else "")
        pasted = f", which got {entry.waiting[0]}" if entry.waiting else ""
        return f"guess {len(game.clues) + 1}{pasted}"

    def answer(self, line: str) -> None:
        line = line or self.expected_marks()
        first, _, argument = line.partition(" ")
        # "why cat" cannot be a clue even with three letters, but "why ..y" can.
        may_guess = not (self.entry.word or self.game.won or self.takes(first, argument))
        if command := read_command(line, self.commands, self.game, may_guess):
            self.commands[command[0]](command[1])
        elif all("=" in piece.strip("=") for piece in line.split()):
            for piece in line.split():
                self.enter(piece)
        else:
            self.enter(line)

    def takes(self, name: str, argument: str) -> bool:
        """Whether `argument` must belong to a command, as it cannot be the marks of a guess."""
        try:
            self.entry.read_marks(self.game, name.lower(), argument)
        except TilewiseError:
            return bool(argument)
        return False

    def expected_marks(self) -> str:
        """Absurdle's marks are known before they are shown."""
        word = self.entry.word
        marks = word and foreseen_marks(self.game, word)
        return self.screen.marks(Clue(word, marks)) if word and marks else ""

    def enter(self, line: str) -> None:
        game = self.game
        if game.won:
            raise TilewiseError(f"this game is solved; {spelled('new', game)} starts another")
        if is_share_header(line) and "*" in line and clues.in_hard_mode(game, self.request):
            self.states = [clues.in_hard_mode(each, self.request) or each for each in self.states]
            self.screen.print(clues.HARD_STAR)
        clue = self.entry.feed(game, line, self.tree.next_guess(game) if self.tree else None)
        if clue:
            self.add(clue)
        elif line.lower() in self.commands and could_be_guess(line.lower(), game):
            self.screen.print(Text(f"That is taken as a guess; the command is :{line}", "quiet"))

    def add(self, clue: Clue) -> None:
        before, after = self.states[-1], self.states[-1].after(clue)
        if is_dead_end(after) and (found := diagnose(after)).impossible_row == len(before.clues):
            self.entry.begin(clue.guess)  # A typo for certain, so ask for these marks again.
            self.corrections = tuple(c for c in found.corrections if c.row == found.impossible_row)
            self.screen.print(
                *advice.impossible(before, found.message, self.corrections, self.request)
            )
            return
        if reason := before.refusal(clue.guess):
            self.screen.print(Text(f"Note: {reason}. The row stands, until you fix it.", "warn"))
        self.change(after)

    def change(self, game: Game) -> None:
        self.states.append(game)
        self.show()

    def show(self) -> None:
        entered, game = self.states[-1], self.game
        lines = advice.board(self.screen, game)
        self.corrections = ()
        if is_dead_end(game if game.won else entered):
            diagnosis = diagnose(entered)
            self.corrections = diagnosis.corrections
            lines += advice.trouble(game, diagnosis, self.request)
        self.screen.print(*lines)  # At once, since the table may take a moment.
        if game.won:
            self.screen.print(*advice.victory(game))
        elif not is_dead_end(game):
            self.screen.print(*advice.next_guesses(self.screen, game, self.request, len(lines)))
            if self.tree:
                self.screen.print("", advice.tree_move(self.tree.next_guess(game)))
        self.screen.print("")

    def undo(self, _: str) -> None:
        if self.entry.begun:
            self.entry.clear()
            self.corrections = ()
        elif len(self.states) > 1:
            self.states.pop()
            self.show()
        else:
            raise TilewiseError("there is nothing to undo")

    def fix(self, argument: str) -> None:
        rows = list(self.states[-1].clues)
        if self.entry.word:  # The row being entered can be fixed like any other.
            rows.append(Clue(self.entry.word, ""))
        number, _, text = argument.partition(" ")
        if not argument and self.corrections:
            row, clue = self.corrections[0].row, self.corrections[0].clue
        elif number in map(str, range(1, len(rows) + 1)):
            row = int(number) - 1
            text = text or ask(self.screen, f"row {number} is {rows[row]}; change it to")
            if not text:
                return
            clue = corrected(self.entry, steps(self.states[-1])[row], rows[row], text)
        elif rows:
            raise TilewiseError(
                f"name a row from 1 to {len(rows)}, as in: fix 1 {rows[0].guess} MARKS"
            )
        else:
            raise TilewiseError("there is no row to fix yet")
        played = self.states[-1].clues
        game = self.states[-1].restart().after(*played[:row], clue, *played[row + 1 :])
        self.entry.begin(self.entry.word if row < len(played) and not game.won else None)
        self.change(game)

    def list_all(self, _: str) -> None:
        self.screen.print(*position.candidates(self.screen, self.game, everything=True))

    def why(self, argument: str) -> None:
        if not argument:
            raise TilewiseError(f"name a word: {spelled('why', self.game)} WORD")
        self.screen.print(*advice.about(self.screen, self.game, read_word(self.game, argument)))

    def widen(self, _: str) -> None:
        wider = self.states[-1].widened()
        if wider is None:
            raise TilewiseError("every accepted word can already be the secret")
        self.screen.print(position.heading(wider))
        self.change(wider)

    def review(self, _: str) -> None:
        from tilewise._cli.commands.review import show_review

        rules_of(self.game).require_plain("review")
        if not self.game.won:
            raise TilewiseError("the review comes once the game is solved")
        show_review(self.screen, self.states[-1], self.game.clues[-1].guess)

    def new(self, _: str) -> None:
        self.entry.clear()
        self.screen.print("", position.heading(self.states[0]))
        self.change(self.states[0])

    def help(self, _: str) -> None:
        self.screen.print(
            *advice.entry_help(self.screen, self.game), *command_help(COMMANDS, self.game)
        )

    def quit(self, _: str) -> None:
        raise EOFError
