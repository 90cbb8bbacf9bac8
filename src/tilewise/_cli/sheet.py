"""The assistant's game: every state that `undo` can go back to, and the drawing of the last."""

from tilewise._cli import findings
from tilewise._cli.request import Request
from tilewise._cli.view import advice
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Text
from tilewise._game import Game
from tilewise._game.diagnosis import Correction, diagnose
from tilewise._game.frontend import carried_on, is_dead_end, steps
from tilewise._rules import Clue
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError


class Sheet:
    def __init__(self, request: Request, screen: Screen, game: Game, tree: Tree | None) -> None:
        self._request, self._screen, self._tree = request, screen, tree
        self.states = steps(game)
        self.corrections: tuple[Correction, ...] = ()  # Those on offer.
        self.puzzle: int | None = None  # The number that pasted share text gave.

    @property
    def entered(self) -> Game:
        return self.states[-1]

    @property
    def game(self) -> Game:
        """The game as entered, on wider lists if only they have a word that fits."""
        return carried_on(self.entered)

    @property
    def is_over(self) -> bool:
        game = self.game
        return not game.absurd and (game.won or len(game.clues) >= (game.limit or 0))

    @property
    def planned(self) -> str | None:
        return self._tree.next_guess(self.game) if self._tree else None

    def add(self, clue: Clue) -> bool:
        """Play a clue, or say why no word could give it and return False."""
        before, after = self.entered, self.entered.after(clue)
        if is_dead_end(after) and (found := diagnose(after)).impossible_row == len(before.clues):
            self.corrections = tuple(c for c in found.corrections if c.row == found.impossible_row)
            self._screen.print(
                *advice.impossible(before, found.message, self.corrections, self._request)
            )
            return False
        if reason := before.refusal(clue.guess):
            self._screen.print(Text(f"Note: {reason}. The row stands, until you fix it.", "warn"))
        self.change(after)
        return True

    def change(self, game: Game) -> None:
        self.states.append(game)
        self.show()

    def undo(self) -> None:
        if len(self.states) == 1:
            raise TilewiseError("there is nothing to undo")
        self.states.pop()
        self.show()

    def show(self) -> None:
        entered, game, screen, request = self.entered, self.game, self._screen, self._request
        lines = advice.board(screen, game, counts=not request.no_spoilers)
        self.corrections = ()
        if is_dead_end(game if game.won else entered):
            diagnosis = diagnose(entered)
            self.corrections = diagnosis.corrections
            lines += advice.trouble(entered, game, diagnosis, request)
        elif slips := findings.slips(game):
            self.corrections = slips
            lines += advice.doubt(game, slips, request)
        screen.print(*lines)  # At once, since the table may take a moment.
        if game.won:
            screen.print(*advice.victory(game))
        elif not is_dead_end(game):
            screen.print(*advice.next_guesses(screen, game, request, len(lines)))
            if self._tree:
                screen.print("", advice.tree_move(self.planned))
        screen.print("")
