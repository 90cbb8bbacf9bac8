"""One turn's evidence: the position, and the player's guess beside the bot's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.position import Position
from tilewise._rules import GREEN

PRICE_OF_LOSING = 3  # In guesses, beyond those that a lost game takes anyway.


@dataclass(frozen=True)
class Choice:
    position: Position
    played: Forecast
    bot: Forecast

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
        return max(0.0, self.played.expected_guesses - self.bot.expected_guesses)

    @property
    def added_risk(self) -> float:
        return max(0.0, self.played.risk - self.bot.risk)

    @property
    def cost(self) -> float:
        """The guesses given away. Speed does not make up for risk, nor safety for slowness."""
        return self.saved + PRICE_OF_LOSING * self.added_risk

    @cached_property
    def outcomes(self) -> Mapping[str, Sequence[int]]:
        """The ids of the candidates, by the marks that they give the player's guess."""
        groups: Mapping[str, Sequence[int]]
        groups = self.position.dictionary.split(self.guess, self.position.boards[0].ids)
        return groups

    @cached_property
    def tells_nothing(self) -> bool:
        return len(self.outcomes) == 1 and not self.chance(self.guess)

    def chance(self, word: str) -> float:
        """Return the chance that `word` is the secret."""
        position, board = self.position, self.position.boards[0]
        found = position.dictionary.narrow(word, GREEN * position.length, board.ids)
        return position.lexicon.weights[found[0]] / board.weight if found else 0.0

    def tiles(self, word: str) -> Sequence[str]:
        return self.position.spelling.split(word)

    def new_letters(self, word: str) -> list[str]:
        """Return the word's letters that no earlier guess had, each once."""
        tried = {tile for clue in self.position.clues for tile in self.tiles(clue.guess)}
        return [tile for tile in dict.fromkeys(self.tiles(word)) if tile not in tried]

    def shown(self, word: str) -> str:
        """Write a guess in capitals, so that it stands out of a sentence."""
        return self.position.spelling.capital(word)
