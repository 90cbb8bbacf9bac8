"""How the terminal shows each variant. `Look` is one board, and the others state what differs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilewise._cli.findings import FEW
from tilewise._cli.view import position, tiles
from tilewise._cli.view.screen import Screen
from tilewise._cli.view.text import Line, Text, fitted, side_by_side
from tilewise._game import Game
from tilewise._game.frontend import lexicon_of, rules_of, spelling_of
from tilewise._game.setup import Variant
from tilewise._util.wording import counted

if TYPE_CHECKING:
    from tilewise._advice.ranking import Suggestion


class Look:
    has_luck = True  # Whether a guess has a chance of winning, rather than a known outcome.
    least_rows = 3  # Of the assistant's board, so that it stands level with the keyboard.
    worst_title = "words"
    entry_tip = "Or paste the game's share text, and then type the words."

    def __init__(self, screen: Screen, game: Game) -> None:
        self.screen, self.game = screen, game

    def board(self, height: int = 0, counts: bool = True) -> list[Text]:
        return tiles.history(self.screen, self.game, height, counts)

    def large_board(self, height: int) -> list[Text] | None:
        can_draw = self.screen.colour and self.screen.unicode
        return tiles.large_rows(self.screen, self.game, height) if can_draw else None

    def candidates(self, everything: bool = False) -> list[Line]:
        return position.candidates(self.screen, self.game, self.game.boards[0], everything)

    def worst_sample(self, row: "Suggestion") -> tuple[Sequence[str], int]:
        """Return what to list beside a suggestion, and how many such things there are."""
        return self.spelled(row.worst_words), row.worst

    def marks_question(self, word: str, board: int) -> str:
        return f"marks for {word}"

    def goal(self) -> str:
        return f"Find the word of {self._size}."

    def after_guess(self) -> list[Line]:
        return []

    def reveal(self, secrets: Sequence[str]) -> Text:
        return Text("The word was ", "warn") + Text(self.spelled(secrets)[0], "title") + "."

    def spelled(self, words: Sequence[str]) -> list[str]:
        return list(map(lexicon_of(self.game).spelled, words))

    @property
    def _size(self) -> str:
        return counted(self.game.length, spelling_of(self.game).unit)


class _SeveralBoards(Look):
    least_rows = 0
    worst_title = "worst by board"
    entry_tip = "Part the boards by commas, spaces or lines, and skip the solved ones."

    def board(self, height: int = 0, counts: bool = True) -> list[Text]:
        blocks: list[list[Line]] = []
        for number, board in enumerate(self.game.boards, 1):
            left = Text(f"{len(board.candidates):,} left" if counts else "", "quiet")
            title = Text(f"#{number} ", "title") + (
                Text("solved", "good") if board.solved else left
            )
            rows = tiles.rows(self.screen, self.game, board.clues, 0 if board.solved else height)
            blocks.append([title, *rows])
        return side_by_side(blocks, self.screen.width)

    def large_board(self, height: int) -> None:
        return None

    def candidates(self, everything: bool = False) -> list[Line]:
        screen = self.screen
        lines: list[Line] = []
        for number, board in enumerate(self.game.boards, 1):
            label, words = Text(f"#{number:<2} ", "title"), board.candidates
            if everything and not board.solved:
                first, *rest = position.candidates(screen, self.game, board, everything)
                lines += [label + first, *rest]
            elif words and len(board.likely) <= FEW and not board.solved:
                lines.append(
                    label
                    + fitted(self.spelled(words), len(words), screen.width - 4, screen.ellipsis)
                )
        return lines or [Text(f"{counted(self.game.remaining, 'candidate')} in all", "title")]

    def worst_sample(self, row: "Suggestion") -> tuple[Sequence[str], int]:
        return [str(board.worst) if board else "-" for board in row.boards], len(row.boards)

    def marks_question(self, word: str, board: int) -> str:
        return f"marks for {word} on #{board}"

    def goal(self) -> str:
        return f"Find {len(self.game.boards)} words of {self._size}."

    def reveal(self, secrets: Sequence[str]) -> Text:
        return (
            Text("The words were ", "warn") + Text(", ".join(self.spelled(secrets)), "title") + "."
        )


class _Absurdle(Look):
    has_luck = False

    def goal(self) -> str:
        return "Corner the adversary, which dodges."

    def after_guess(self) -> list[Line]:
        return [f"The adversary still has {counted(self.game.remaining, 'word')}."]

    def reveal(self, secrets: Sequence[str]) -> Text:
        return Text(f"The adversary still had {counted(self.game.remaining, 'word')}.", "warn")


_LOOKS = {Variant.PLAIN: Look, Variant.BOARDS: _SeveralBoards, Variant.ABSURDLE: _Absurdle}


def look_of(screen: Screen, game: Game) -> Look:
    return _LOOKS[rules_of(game).variant](screen, game)
