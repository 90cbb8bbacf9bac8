"""What a history keeps of each game's review."""

from collections.abc import Sequence
from typing import NamedTuple

from tilewise._coach.played import PlayedGame
from tilewise._coach.review.analyst import Analyst
from tilewise._coach.review.judge import Mistake, examine
from tilewise._game.frontend import in_mode, on_day
from tilewise._game.game import Game, position_of
from tilewise._util.parallel import Progress, parallel_map
from tilewise._words import WordSource


class Record(NamedTuple):
    won: bool
    score: int  # The guesses taken; for a lost game, one more than the limit.
    bot_score: int
    skill: int
    luck: int
    opener_cost: float
    bot_opener: str  # In capitals, for a sentence.
    mistakes: tuple[Mistake, ...]


def record_all(
    game: Game, entries: Sequence[PlayedGame], past: WordSource | None, progress: Progress | None
) -> list[Record]:
    """Review the games, one to a thread. They share one analyst, as they open alike."""
    analyst, distinct = Analyst(), list(dict.fromkeys(entries))
    records = parallel_map(
        lambda entry: _record(_game_of(entry, game, past), entry, analyst),
        distinct,
        game.threads,
        progress,
    )
    by_entry = dict(zip(distinct, records, strict=True))
    return [by_entry[entry] for entry in entries]


def _game_of(entry: PlayedGame, game: Game, past: WordSource | None) -> Game:
    game = game.restart() if entry.day is None else on_day(game.restart(), entry.day, past)
    return in_mode(game, "hard") if entry.mode == "hard" and game.mode == "normal" else game


def _record(game: Game, entry: PlayedGame, analyst: Analyst) -> Record:
    position = position_of(game).using(1)
    review, mistakes = examine(position, entry.guesses, entry.secrets[0], analyst)
    loss = (position.limit or 0) + 1
    return Record(
        won=review.won,
        score=len(review.turns) if review.won else loss,
        bot_score=min(len(review.bot.guesses), loss),
        skill=review.skill,
        luck=review.luck,
        opener_cost=review.turns[0].saved,
        bot_opener=position.spelling.capital(review.turns[0].best),
        mistakes=mistakes,
    )
