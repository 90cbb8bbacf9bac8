"""The bot's opinions, each worked out once however many games ask for it.

The bot remembers no past answers, since no player can be asked to.
"""

from collections.abc import Callable, Container, Hashable
from dataclasses import replace
from typing import NamedTuple

from tilewise._advice.familiar import is_familiar
from tilewise._advice.ranking import Suggestion
from tilewise._advice.variant import adviser
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.scores import NEARLY_BEST, skill
from tilewise._game.position import Position
from tilewise._words import Lexicon

STRONG_OPENER = 0.08  # The opener of any day gives away less than this, in guesses.
SLACK = 0.15  # In guesses: how far a day's weights may differ from just dropping its used words.


class Daily(NamedTuple):
    """A game's day."""

    used: Container[str]  # The answers before it.
    lexicon: Callable[[], Lexicon]  # With its weights, which take longer than the rest of a review.


class Analyst:
    """Threads may share one: at worst, two of them work out the same thing."""

    def __init__(self) -> None:
        self._openers: dict[Hashable, str] = {}
        self._picks: dict[Hashable, Suggestion] = {}
        self._ratings: dict[Hashable, Suggestion] = {}

    def choose(self, position: Position) -> str:
        """Return the word that the bot plays in a game of its own."""
        if position.remaining == 1:
            return position.candidates[0]
        return self._pick(position, careful=bool(position.clues)).word

    def judge(self, position: Position, guess: str, daily: Daily | None) -> Choice:
        """Set a guess beside the bot's, or beside the day's advice if it is nearly as good."""
        choice = self._choice(position, guess, self._is_on_line(position))
        may_be_advice = position.clues or choice.cost < STRONG_OPENER
        if not (daily and may_be_advice and position.remaining > 1):
            return choice
        if not 0 < skill(choice) < NEARLY_BEST:
            return choice
        may_follow = bool(position.clues) and self._opening(position).cost < STRONG_OPENER
        if position.clues and not may_follow and _is_weak_anyway(choice, daily.used):
            return choice
        today = position.reweighed(daily.lexicon())
        careful = may_follow and self._is_on_line(today)
        remembering = replace(self._choice(today, guess, careful), position=position)
        return remembering if skill(remembering) >= NEARLY_BEST else choice

    def _is_on_line(self, position: Position) -> bool:
        """After its own opener, a bot that cuts corners takes the care of a game of its own."""
        if not (position.clues and is_familiar(position)) or len(position.boards) > 1:
            return False
        if (key := (position.lexicon.description, position.rules)) not in self._openers:
            self._openers[key] = self._pick(position.restart(), careful=False).word
        return position.clues[0].guess == self._openers[key]

    def _opening(self, position: Position) -> Choice:
        return self._choice(position.restart(), position.clues[0].guess, careful=False)

    def _choice(self, position: Position, guess: str, careful: bool) -> Choice:
        best, key = self._pick(position, careful), (_identity(position), guess, careful)
        if guess != best.word and key not in self._ratings:
            advice = adviser(position)
            self._ratings[key] = advice.rate(guess) if careful else advice.rate_beside(guess, best)
        return Choice(position, best if guess == best.word else self._ratings[key], best)

    def _pick(self, position: Position, careful: bool) -> Suggestion:
        if (key := (_identity(position), careful)) not in self._picks:
            advice = adviser(position)
            self._picks[key] = advice.weigh(1)[0] if careful else advice.glance()
        return self._picks[key]


def _is_weak_anyway(choice: Choice, used: Container[str]) -> bool:
    """Tell, without the day's weights, that remembering past answers would not excuse a guess."""
    fresh = choice.position.without(used)
    if not fresh.boards[0].likely:
        return False
    rate = adviser(fresh).rate_beside
    own, rival = rate(choice.guess, choice.bot), rate(choice.best, choice.bot)
    return Choice(fresh, own, rival).saved > SLACK and (own.risk or 0) >= (rival.risk or 0)


def _identity(position: Position) -> Hashable:
    # The description names the lists and the day, and unlike them costs nothing to keep.
    turns_left = max(position.turns_left or 0, 0)
    return position.lexicon.description, position.rules, frozenset(position.clues), turns_left
