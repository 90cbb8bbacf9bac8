"""A group chat's table of players, fair to those who missed days."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from tilewise._game.frontend import has_days, on_day
from tilewise._game.game import Game
from tilewise._play.solve import solve
from tilewise._reading.chats import LIMIT, Message, messages_in, results_in
from tilewise._reading.text import Decoded
from tilewise._util.errors import TilewiseError
from tilewise._util.results import Result
from tilewise._util.wording import counted, sample
from tilewise._words import WordSource
from tilewise._words.daily import known_answers
from tilewise._words.daily.dates import LAST_PUZZLE, date_of

LOSS = LIMIT + 1
BOT_DAYS = 14  # The bot's games take time, so it plays only the latest days.

# A rating begins as if with this many average games, so that one lucky day tops no table.
_FIRST_GAMES = 2
_FIRST_PLAYERS = 0.1  # Likewise for a day's difficulty.
_ROUNDS = 30

_Scores = Mapping[int, int]  # By puzzle.


@dataclass(frozen=True)
class Player:
    name: str
    games: int
    mean: float  # A lost game counts as seven.
    rating: float  # The mean, allowing for how hard their days were.
    wins: int
    weeks_won: int
    streak: int  # Days in a row with a win, up to the chat's last day or the one before.
    longest_streak: int
    histogram: dict[int, int]  # The games won, by their number of guesses.
    skill: None = None  # These need the words, which a grid does not show.
    luck: None = None


@dataclass(frozen=True)
class Week:
    start: str  # Its Monday.
    winners: tuple[str, ...]
    rating: float  # The winners' mean, with the group's on the days that they missed.
    games: int


@dataclass(frozen=True)
class Chat(Result):
    players: tuple[Player, ...]  # Best first.
    bot: Player | None
    weeks: tuple[Week, ...]  # Oldest first.
    games: int
    days: int
    summary: str
    warnings: tuple[str, ...]

    @property
    def legend(self) -> str:
        days = self.bot and counted(self.bot.games, "day")
        return (
            "A lost game counts as seven guesses. The rating is the mean, allowing for how hard "
            "each player's days were and for how few; less is better."
        ) + f" The bot played the last {days} that it knows." * bool(days)


def chat_of(game: Game, file: Decoded, past: WordSource | None = None) -> Chat | None:
    """Rank the players of a chat's export, or return None if the file is no chat."""
    if (messages := messages_in(file.text)) is None:
        return None
    scores, names, warnings = _gather(messages)
    if not scores:
        example = f" ({warnings[0]})" if warnings else ""
        raise TilewiseError(f"this is a chat, but nobody in it shares a whole Wordle{example}")
    by_day: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for sender, own in scores.items():
        for day, score in own.items():
            by_day[day][sender] = score
    mean = fmean(score for own in scores.values() for score in own.values())
    hardness, last = _hardness(scores, by_day, mean), max(by_day)
    weeks = _weeks(by_day, names)
    weeks_won = Counter(name for week in weeks for name in week.winners)

    def player(name: str, own: _Scores, weeks_won: int = 0) -> Player:
        won = sorted(day for day, score in own.items() if score < LOSS)
        runs = _runs(won)
        return Player(
            name=name,
            games=len(own),
            mean=fmean(own.values()),
            rating=round(mean + _lead(own, hardness, mean), 9),  # Equal players tie exactly.
            wins=len(won),
            weeks_won=weeks_won,
            streak=runs.get(last if last in own else last - 1, 0),
            longest_streak=max(runs.values(), default=0),
            histogram=dict(sorted(Counter(own[day] for day in won).items())),
        )

    players = [player(names[one], own, weeks_won[names[one]]) for one, own in scores.items()]
    players.sort(key=lambda each: (each.rating, each.mean, -each.games, each.name))
    bots = _bot_scores(game, by_day, past)
    games = sum(map(len, scores.values()))
    return Chat(
        players=tuple(players),
        bot=player("the bot", bots) if bots else None,
        weeks=weeks,
        games=games,
        days=len(by_day),
        summary=_summary(players, games, len(by_day)),
        warnings=(*filter(None, [file.note]), *warnings),
    )


def _gather(
    messages: Iterable[Message],
) -> tuple[dict[str, dict[int, int]], dict[str, str], tuple[str, ...]]:
    """Return each sender's first score of each day, their latest names, and the warnings."""
    scores: defaultdict[str, dict[int, int]] = defaultdict(dict)
    latest, faults = {}, {}
    for sender, name, text in messages:
        latest[sender] = name
        for day, score in results_in(text):
            if isinstance(score, str):
                faults[sender, day] = score
            elif day <= LAST_PUZZLE:
                scores[sender].setdefault(day, score)
    names, uses = {}, Counter[str]()
    for sender in scores:  # Two people may go by one name.
        uses[name := latest[sender]] += 1
        names[sender] = name if uses[name] == 1 else f"{name} ({uses[name]})"
    warnings = tuple(
        f"left out {latest[sender]}'s Wordle {day:,}: {fault}"
        for (sender, day), fault in faults.items()
        if day not in scores.get(sender, ())
    )
    return scores, names, warnings


def _lead(own: _Scores, hardness: Mapping[int, float], mean: float) -> float:
    """Return by how many guesses a game a player is worse than the others on the same days."""
    return sum(score - mean - hardness[day] for day, score in own.items()) / (
        len(own) + _FIRST_GAMES
    )


def _hardness(
    scores: Mapping[str, _Scores], by_day: Mapping[int, Mapping[str, int]], mean: float
) -> dict[int, float]:
    """Fit each score as the mean plus its day's hardness plus its player's lead, turn about."""
    leads = dict.fromkeys(scores, 0.0)
    for _ in range(_ROUNDS):
        hardness = {
            day: sum(score - mean - leads[sender] for sender, score in played.items())
            / (len(played) + _FIRST_PLAYERS)
            for day, played in by_day.items()
        }
        leads = {sender: _lead(own, hardness, mean) for sender, own in scores.items()}
    return hardness


def _weeks(by_day: Mapping[int, Mapping[str, int]], names: Mapping[str, str]) -> tuple[Week, ...]:
    by_week: defaultdict[int, list[Mapping[str, int]]] = defaultdict(list)
    for day in sorted(by_day):
        by_week[day - date_of(day).weekday()].append(by_day[day])
    weeks = []
    for monday, days in by_week.items():
        means = [fmean(played.values()) for played in days]
        behind: defaultdict[str, float] = defaultdict(float)  # A missed day counts as average.
        for played, mean in zip(days, means, strict=True):
            for sender, score in played.items():
                behind[sender] += score - mean
        best = min(behind.values())
        winners = sorted(names[sender] for sender, total in behind.items() if total < best + 1e-9)
        rating, games = (sum(means) + best) / len(days), sum(map(len, days))
        weeks.append(Week(str(date_of(monday)), tuple(winners), rating, games))
    return tuple(weeks)


def _runs(days: Iterable[int]) -> dict[int, int]:
    """Return how many days in a row end with each of these, which are in order."""
    runs: dict[int, int] = {}
    for day in days:
        runs[day] = runs.get(day - 1, 0) + 1
    return runs


def _bot_scores(game: Game, days: Iterable[int], past: WordSource | None) -> dict[int, int]:
    if not has_days(game):
        return {}
    known = known_answers(past)
    return {
        day: min(len(solve(on_day(game.restart(), day, past), known[day]).guesses), LOSS)
        for day in sorted(known.keys() & days)[-BOT_DAYS:]
    }


def _summary(players: list[Player], games: int, days: int) -> str:
    leaders = [each.name for each in players if each.rating == players[0].rating]
    verb = "share the lead" if leaders[1:] else "leads"
    return (
        f"{sample(leaders, 3)} {verb}, after {counted(games, 'game')} "
        f"by {counted(len(players), 'player')} on {counted(days, 'day')}."
    )
