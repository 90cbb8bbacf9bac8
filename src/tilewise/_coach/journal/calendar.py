"""Which day had which secret. Past answers date the kept games, and those fill their gaps."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Self

from tilewise._coach.played import PlayedGame
from tilewise._game.frontend import has_days, lexicon_of
from tilewise._game.game import Game
from tilewise._words import WordSource
from tilewise._words.daily import dates, known_answers


class Calendar:
    def __init__(self, answers: Mapping[int, str]) -> None:
        self._answers = answers
        self._last_day_of = {word: day for day, word in sorted(answers.items())}

    @classmethod
    def of(cls, game: Game, past: WordSource | None = None) -> Self:
        """Only the English daily has known answers: any other game's calendar is empty."""
        return cls(known_answers(past) if has_days(game) else {})

    @property
    def is_daily(self) -> bool:
        return bool(self._answers)

    def offer(self, game: PlayedGame) -> PlayedGame | None:
        """Return an undated game on the last day that had its secret. A given date stands."""
        day = None if game.label or game.practice else self._last_day_of.get(game.secrets[0])
        return None if day is None else on_date(game, day)

    def is_misdated(self, game: PlayedGame) -> bool:
        return game.day is not None and bool(
            dates.wrong_day(game.day, game.secrets[0], self._answers)
        )

    def gaps(self, answers: Mapping[int, str]) -> dict[int, str]:
        """Return those of the answers whose days are unknown here."""
        missing = answers.keys() - self._answers.keys() if self.is_daily else ()
        return {day: answers[day] for day in sorted(missing)}


def record(
    game: Game,
    guesses: Iterable[str],
    secrets: Iterable[str],
    day: dates.Puzzle | None,
    number: int | None = None,
) -> PlayedGame:
    """`number` is a share text's. Only the English daily's numbers stand for dates."""
    played = PlayedGame(tuple(guesses), tuple(secrets), game.mode, like=lexicon_of(game).like)
    if day is not None:
        return on_date(played, dates.puzzle_number(day))
    if number is None:
        return played
    if has_days(game):
        return on_date(played, number)
    return played._replace(day=number, label=str(number))


def on_date(game: PlayedGame, day: int) -> PlayedGame:
    return game._replace(day=day, label=str(dates.date_of(day)))


def answers_of(games: Iterable[PlayedGame]) -> dict[int, str]:
    """Return the answers that daily games show. A day whose games disagree shows none."""
    secrets: defaultdict[int, set[str]] = defaultdict(set)
    for game in games:
        if game.day is not None and not game.practice:
            secrets[game.day].update(game.secrets)
    return {day: words.pop() for day, words in secrets.items() if len(words) == 1}
