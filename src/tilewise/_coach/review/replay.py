"""A game played through again with the bot looking on: its figures, before any sentence."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from tilewise._coach.review import scores
from tilewise._coach.review.analyst import Analyst, Daily
from tilewise._coach.review.boards import boards_lesson
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.given import allowing, read_game
from tilewise._coach.review.intent import kind_of
from tilewise._coach.review.lessons import Habit, Lesson, lesson
from tilewise._game.position import Position
from tilewise._play.host import answer
from tilewise._play.solve import Playthrough, play_out
from tilewise._util.parallel import Progress


class Mistake(NamedTuple):
    habit: Habit
    turn: int  # From 1.
    best: str
    cost: float


class Replay(NamedTuple):
    choices: list[Choice]
    positions: list[Position]  # After each guess.
    lucks: list[int]
    bot: Playthrough
    note: str | None  # Says so if the lists had to be widened.

    @staticmethod
    def of(
        position: Position,
        guesses: Iterable[str],
        secret: str | Sequence[str] | None,
        analyst: Analyst,
        daily: Daily | None,
        progress: Progress | None = None,
    ) -> "Replay":
        """Play the guesses from an undated position."""
        words, secrets = read_game(position, guesses, secret)
        start, note = allowing(position, secrets)
        start.require_open()
        report = progress or (lambda done, total: None)
        choices, positions, lucks = [], [start], []
        for done, guess in enumerate(words):
            report(done, len(words) + 1)
            choices.append(analyst.judge(positions[-1], guess, None if note else daily))
            positions.append(answer(positions[-1], guess, secrets))
            lucks.append(scores.luck(choices[-1], positions[-1].clues[-1].marks))
        bot = _bots_game(start, secrets, analyst)
        report(len(words) + 1, len(words) + 1)
        return Replay(choices, positions[1:], lucks, bot, note)

    @property
    def won(self) -> bool:
        return self.positions[-1].won and (self.positions[-1].turns_left or 0) >= 0

    @property
    def skill(self) -> int:
        """The mean of the turns, except that typing a board's last word earns nothing."""
        chosen = [choice for choice in self.choices if not choice.is_forced]
        return round(fmean(map(scores.skill, chosen or self.choices)))

    @property
    def luck(self) -> int:
        """The mean of the turns that were open to chance."""
        turns = zip(self.choices, self.lucks, strict=True)
        lucks = [luck for each, luck in turns if each.position.remaining > len(each.outcomes)]
        return round(fmean(lucks or [50]))

    @property
    def mistakes(self) -> tuple[Mistake, ...]:
        return tuple(
            Mistake(habit, choice.number, choice.best, choice.cost)
            for choice in self.choices
            if (habit := _habit(choice))
        )


def without_day(position: Position) -> tuple[Position, Daily | None]:
    """Part a position into the one that is judged, and its day if it has one."""
    lexicon = position.lexicon
    if lexicon.day is None:
        return position, None
    return position.on(lexicon.day.undated), Daily(lexicon.day.used, lambda: lexicon)


def lesson_of(choice: Choice) -> Lesson | None:
    """Say why the bot's word is better, if the difference is enough to show in the words left."""
    if scores.skill(choice) >= scores.NEARLY_BEST or choice.position.remaining == 1:
        return None
    return lesson(choice) if len(choice.position.boards) == 1 else boards_lesson(choice)


def _habit(choice: Choice) -> Habit | None:
    if kind_of(choice) == "slip":
        return Habit.SLIP
    if scores.skill(choice) >= scores.STRONG:
        return None
    if choice.number == 1:
        return Habit.OPENER
    return taught.habit if (taught := lesson_of(choice)) else Habit.OTHER


def _bots_game(start: Position, secrets: tuple[str, ...], analyst: Analyst) -> Playthrough:
    """Play as `solve` does, without searching again where the player went the same way."""
    positions = play_out(start, secrets, analyst.choose)
    clues = positions[-1].clues[len(start.clues) :]
    return Playthrough(
        secrets=secrets,
        guesses=tuple(clue.guess for clue in clues),
        clues=clues,
        remaining=tuple(each.remaining for each in positions),
        won=(positions[-1].turns_left or 0) >= 0,
    )
