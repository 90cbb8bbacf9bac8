"""Skill and luck of a finished game, turn by turn."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tilewise._advice.plain import book
from tilewise._advice.plain.best import best_guess, forecast
from tilewise._advice.plain.forecasts import Forecast
from tilewise._game.game import Game, game_at, position_of
from tilewise._game.position import Position
from tilewise._game.setup import MAX_LIMIT
from tilewise._play.host import answer, read_secrets, require_possible
from tilewise._play.solve import Playthrough, solve
from tilewise._rules import is_win, violation
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress
from tilewise._util.wording import counted

STRONG, FAIR = 90, 70  # Skill.
UNLUCKY, LUCKY = 20, 80


@dataclass(frozen=True)
class Turn:
    """One guess, judged. `before` and `after` count candidates; skill and luck are 0 to 100."""

    guess: str
    marks: str
    before: int
    after: int
    skill: int
    luck: int
    best: str  # What the bot would have played.
    saved: float  # The guesses that it would have saved, on average.
    ignored: str | None  # The first thing already known that the guess goes against.
    comment: str

    def to_json(self) -> dict[str, object]:
        return dict(vars(self))


@dataclass(frozen=True)
class Review:
    """A player's turns, and the bot's own game for the same secret."""

    secret: str
    won: bool
    turns: tuple[Turn, ...]
    bot: Playthrough
    note: str | None = None  # Says so if the answer list had to be widened.

    def to_json(self) -> dict[str, object]:
        turns = [turn.to_json() for turn in self.turns]
        return {**vars(self), "turns": turns, "bot": self.bot.to_json()}


def review(
    game: Game,
    guesses: Iterable[str],
    *,
    secret: str | None = None,
    progress: Progress | None = None,
) -> Review:
    """Judge the guesses played from the game's position. The last is the secret by default.

    They may be any words of the right length, listed or not and legal or not.
    """
    position = position_of(game)
    position.rules.require_plain("review")
    words = _read_guesses(position, guesses)
    [secret] = read_secrets(position, [words[-1] if secret is None else secret])
    if secret in words[:-1]:
        raise TilewiseError(f"{words[words.index(secret) + 1]} comes after the secret, {secret}")
    start = require_possible(position, [secret])
    start.require_open()
    note = None
    if start is not position:
        note = (
            f"{secret} is not on the answer list, so the review uses {start.lexicon.description}."
        )
    turns: list[Turn] = []
    now = start
    for guess in words:
        if progress:
            progress(len(turns), len(words) + 1)
        following = answer(now, guess, [secret])
        turns.append(_judge(now, following))
        now = following
    bot = solve(game_at(start), secret)
    if progress:
        progress(len(words) + 1, len(words) + 1)
    won = now.won and (now.turns_left or 0) >= 0
    return Review(secret, won, tuple(turns), bot, note)


def _read_guesses(position: Position, guesses: Iterable[str]) -> list[str]:
    words = list(guesses.replace(",", " ").split() if isinstance(guesses, str) else guesses)
    if not 1 <= len(words) <= MAX_LIMIT:
        raise TilewiseError(f"a review needs 1 to {MAX_LIMIT:,} guesses; got {len(words):,}")
    return list(map(position.word, words))


def _judge(before: Position, after: Position) -> Turn:
    guess, marks = after.clues[-1]
    played, best = _forecasts(before, [guess, best_guess(before)])
    turn = Turn(
        guess=guess,
        marks=marks,
        before=before.remaining,
        after=after.remaining,
        skill=0 if _tells_nothing(before, guess) else _skill(played.outlook - best.outlook),
        luck=_luck(before, guess, marks),
        best=best.word,
        saved=max(0.0, played.expected_guesses - best.expected_guesses),
        ignored=violation(guess, before.clues, "consistent", before.scoring, before.spelling.split),
        comment="",
    )
    return replace(turn, comment=_comment(before, turn, played, best))


def _forecasts(position: Position, words: list[str]) -> list[Forecast]:
    """Measure the words by one yardstick: the book's if it has them all, as it searched widest."""
    booked = {each.word: each for each in book.look_up(position)}
    return (
        [booked[word] for word in words] if booked.keys() >= {*words} else forecast(position, words)
    )


def _tells_nothing(position: Position, guess: str) -> bool:
    return guess not in position.candidates and len(position.split(guess)) == 1


def _skill(guesses_given_away: float) -> int:
    """Take a point for each hundredth of a guess, so that a wasted turn scores nothing."""
    return round(100 * (1 - min(max(guesses_given_away, 0), 1)))


def _luck(position: Position, guess: str, marks: str) -> int:
    """Return the chance of a worse outcome plus half the chance of an equal one, in percent."""
    chances = position.boards[0].chances
    groups = position.split(guess)
    left = {outcome: 0 if is_win(outcome) else len(group) for outcome, group in groups.items()}
    share = {outcome: sum(map(chances.__getitem__, group)) for outcome, group in groups.items()}
    worse = sum(share[outcome] for outcome in groups if left[outcome] > left[marks])
    equal = sum(share[outcome] for outcome in groups if left[outcome] == left[marks])
    return round(100 * (worse + equal / 2))


def _comment(position: Position, turn: Turn, played: Forecast, best: Forecast) -> str:
    """Say in one sentence how good the choice was and how it turned out."""
    if turn.before == 1:
        if is_win(turn.marks):
            return "Only one word was left, and you found it."
        return f"Only {turn.best} was left, so this guess was wasted."
    if _tells_nothing(position, turn.guess):
        return f"This guess could not rule out any word; the bot would have played {turn.best}."
    return (
        f"{_choice(turn, played, best)}{_caveat(position, turn.guess)}; {_outcome(position, turn)}."
    )


def _choice(turn: Turn, played: Forecast, best: Forecast) -> str:
    kind = "guess that could not win" if turn.ignored else "guess"
    if turn.guess == turn.best:
        return "The bot's choice too"
    if turn.skill == 100:
        is_proved = played.exact and best.exact and played.outlook <= best.outlook
        return f"{'At least' if is_proved else 'About'} as good as the bot's {turn.best}"
    if turn.skill >= STRONG:
        return f"A strong {kind}, just behind {turn.best}"
    if played.outlook - best.outlook > 2 * turn.saved:  # Most of the loss is risk.
        chances = f"{played.risk:.1%}, against {best.risk:.1%} with {turn.best}"
        return f"A risky {kind}: the chance of losing was {chances}"
    saving = f"{turn.best} would have saved {turn.saved:.2f} guesses on average"
    return f"A fair {kind}, but {saving}" if turn.skill >= FAIR else f"A costly {kind}: {saving}"


def _caveat(position: Position, guess: str) -> str:
    if position.dictionary.guess_id(guess) < 0:
        return " (though it is not in the word list)"
    return f" (though {position.mode} mode does not allow it)" if position.refusal(guess) else ""


def _outcome(position: Position, turn: Turn) -> str:
    if is_win(turn.marks):
        chance = position.boards[0].chances[turn.guess]
        if chance >= 0.95:
            return "you won, as expected"
        odds = f"{chance:.0%}" if chance > 0.1 else f"1 in {round(1 / chance):,}"
        return f"you won, with a chance of {odds}"
    left = counted(turn.after, "word")
    if turn.luck >= LUCKY:
        return f"lucky marks left only {left}"
    return f"{'unlucky' if turn.luck <= UNLUCKY else 'the'} marks left {left}"
