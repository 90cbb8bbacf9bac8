"""The bot's opinions, each worked out once however many games ask for it.

The bot remembers no past answers, since no player can be asked to.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace

from tilewise._advice.ranking import Suggestion
from tilewise._advice.variant import adviser
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.scores import NEARLY_BEST, STRONG, skill
from tilewise._game.position import Position
from tilewise._words import Lexicon

Daily = Callable[[], Lexicon]
"""Gives the lexicon with the weights of a game's day, which take a while to work out."""


class Analyst:
    """Threads may share one: at worst, two of them work out the same thing."""

    def __init__(self) -> None:
        self._picks: dict[Hashable, Suggestion] = {}
        self._ratings: dict[Hashable, Suggestion] = {}

    def choose(self, position: Position) -> str:
        """Return the word that the bot plays in a game of its own."""
        if position.remaining == 1:
            return position.candidates[0]
        return self._pick(position, careful=bool(position.clues)).word

    def judge(self, position: Position, guess: str, daily: Daily | None = None) -> Choice:
        """Set a guess beside the bot's, or beside the day's advice if it is nearly as good."""
        choice = self._choice(position, guess)
        least = 0 if position.clues else STRONG  # A day changes the first guess very little.
        if daily is None or position.remaining == 1 or not least < skill(choice) < NEARLY_BEST:
            return choice
        today = self._choice(position.on(daily()), guess)
        remembering = replace(today, position=position)
        return remembering if skill(remembering) >= NEARLY_BEST else choice

    def _choice(self, position: Position, guess: str) -> Choice:
        careful = self._is_on_line(position)
        best, key = self._pick(position, careful), (_identity(position), guess)
        if guess != best.word and key not in self._ratings:
            advice = adviser(position)
            self._ratings[key] = advice.rate(guess) if careful else advice.rate_beside(guess, best)
        return Choice(position, best if guess == best.word else self._ratings[key], best)

    def _is_on_line(self, position: Position) -> bool:
        """After its own opener the bot takes the care that it takes in a game of its own."""
        if len(position.clues) != 1 or len(position.boards) > 1:
            return False
        return position.clues[0].guess == self._pick(position.restart(), careful=False).word

    def _pick(self, position: Position, careful: bool) -> Suggestion:
        if (key := (_identity(position), careful)) not in self._picks:
            advice = adviser(position)
            self._picks[key] = advice.weigh(1)[0] if careful else advice.glance()
        return self._picks[key]


def _identity(position: Position) -> Hashable:
    # The description names the lists and the day, and unlike them costs nothing to keep.
    return position.lexicon.description, position.rules, position.clues
