"""One turn's evidence: the position, and the player's guess beside the bot's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod

from tilewise._advice.ranking import Suggestion
from tilewise._game.position import BoardState, Position
from tilewise._rules import GREEN

PRICE_OF_LOSING = 3  # In guesses, beyond those that a lost game takes anyway.


def alone(position: Position, board: BoardState) -> Position:
    """Return one of several boards as if it were the only one."""
    return replace(position, boards=(board,), clues=board.clues)


@dataclass(frozen=True)
class Choice:
    position: Position
    played: Suggestion
    bot: Suggestion

    @property
    def guess(self) -> str:
        return self.played.word

    @property
    def best(self) -> str:
        return self.bot.word

    @property
    def number(self) -> int:
        """The turn, from 1."""
        return len(self.position.clues) + 1

    @property
    def saved(self) -> float:
        return max(0.0, (self.played.expected_guesses or 0) - (self.bot.expected_guesses or 0))

    @property
    def added_risk(self) -> float:
        yours, theirs = self.played.risk, self.bot.risk
        return 0.0 if yours is None or theirs is None else max(0.0, yours - theirs)

    @property
    def cost(self) -> float:
        """The guesses given away. Speed does not make up for risk, nor safety for slowness."""
        return self.saved + PRICE_OF_LOSING * self.added_risk

    @property
    def is_forced(self) -> bool:
        """Whether the guess is some board's last word, so that there was nothing to choose."""
        return self.guess in self.sure_words

    @cached_property
    def sure_words(self) -> dict[str, int]:
        """The last words of the unsolved boards, each with its board's number."""
        return {
            board.candidates[0]: number
            for number, board in enumerate(self.position.boards, 1)
            if len(board.ids) == 1 and not board.solved
        }

    @cached_property
    def outcomes(self) -> list[Mapping[str, Sequence[int]]]:
        """For each unsolved board, its candidates' ids by the marks that they give the guess."""
        split = self.position.dictionary.split
        return [split(self.guess, board.ids) for board in self.position.open_boards]

    @cached_property
    def tells_nothing(self) -> bool:
        return all(len(groups) == 1 for groups in self.outcomes) and not self.chance(self.guess)

    def chance(self, word: str) -> float:
        """Return the chance that `word` solves a board."""
        first, *rest = (self._chance_on(board, word) for board in self.position.open_boards)
        return first + (1 - first) * (1 - prod(1 - chance for chance in rest))

    def _chance_on(self, board: BoardState, word: str) -> float:
        dictionary = self.position.dictionary
        found = dictionary.narrow(word, GREEN * self.position.length, board.ids)
        return float(dictionary.weight_of(found) / board.weight) if found else 0.0

    def by_board(self) -> "dict[int, Choice]":
        """Return the choice as each unsolved board sees it alone, by the board's number."""
        return {
            number: replace(self, position=alone(self.position, each))
            for number, each in enumerate(self.position.boards, 1)
            if not each.solved
        }

    def tiles(self, word: str) -> Sequence[str]:
        return self.position.spelling.split(word)

    def new_letters(self, word: str) -> list[str]:
        """Return the word's letters that no earlier guess had, each once."""
        tried = {tile for clue in self.position.clues for tile in self.tiles(clue.guess)}
        return [tile for tile in dict.fromkeys(self.tiles(word)) if tile not in tried]

    def shown(self, word: str) -> str:
        """Write a guess in capitals, so that it stands out of a sentence."""
        return self.position.spelling.capital(word)
