"""One game for a bot. Unlike a person's, its illegal guess costs the turn."""

from typing import NamedTuple

from tilewise._game.position import Position
from tilewise._play.host import answer


class Move(NamedTuple):
    """A guess with its marks, or what was said in place of one, with the reason it was refused."""

    guess: str
    marks: str | None = None
    refusal: str | None = None


class Episode:
    def __init__(self, start: Position, secrets: tuple[str, ...]) -> None:
        assert start.turns_left is not None  # Only Absurdle has no limit, and it has no secret.
        self.position, self._secrets, self._turns = start, secrets, start.turns_left
        self.moves: list[Move] = []

    @property
    def turns_left(self) -> int:
        return self._turns - len(self.moves)

    @property
    def over(self) -> bool:
        return self.position.won or self.turns_left <= 0

    @property
    def score(self) -> int:
        """The turns used, and one more once the game is lost."""
        return len(self.moves) + (self.over and not self.position.won)

    def play(self, text: str) -> Move:
        if refusal := self.position.refusal(text):
            move = Move(text, refusal=refusal)
        else:
            word = self.position.word(text)
            self.position = answer(self.position, word, self._secrets).unstuck()
            move = Move(word, self.position.clues[-1].marks)
        self.moves.append(move)
        return move
