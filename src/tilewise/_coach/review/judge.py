"""Walking through a game, turn by turn."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tilewise._coach.review import comments, scores
from tilewise._coach.review.analyst import Analyst
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.intent import kind_of
from tilewise._coach.review.lessons import FEW, Habit, Lesson, lesson
from tilewise._coach.review.results import Review, Turn
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._game.setup import MAX_LIMIT
from tilewise._play.host import answer, require_fit
from tilewise._play.solve import Playthrough, play_out
from tilewise._rules import violation
from tilewise._util.errors import TilewiseError
from tilewise._util.parallel import Progress

WORTH_A_LESSON = 95  # Above this skill, the difference is too small to show in the words left.


class Mistake(NamedTuple):
    habit: Habit
    turn: int  # From 1.
    best: str
    cost: float


class Examined(NamedTuple):
    review: Review
    mistakes: tuple[Mistake, ...]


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
    return examine(position_of(game), guesses, secret, Analyst(), progress).review


def examine(
    position: Position,
    guesses: Iterable[str],
    secret: str | None,
    analyst: Analyst,
    progress: Progress | None = None,
) -> Examined:
    words, secret = read_game(position, guesses, secret)
    start, note = _allowing(position, secret)
    start.require_open()
    report = progress or (lambda done, total: None)
    choices, turns, habits = [], [], []
    now = start
    for done, guess in enumerate(words):
        report(done, len(words) + 1)
        best = analyst.choose(now)
        choice = Choice(now, analyst.forecast(now, guess), analyst.forecast(now, best))
        now = answer(now, guess, [secret])
        turn, habit = _judge(choice, now)
        choices.append(choice)
        turns.append(turn)
        habits.append(habit)
    bot = _bots_game(start, secret, analyst)
    report(len(words) + 1, len(words) + 1)
    key_turn, summary = comments.summary(choices, turns, habits)
    turns_left = now.turns_left or 0
    result = Review(
        secret=secret,
        won=now.won and turns_left >= 0,
        turns=tuple(turns),
        bot=bot,
        note=note,
        finished=now.won or turns_left <= 0,
        skill=scores.overall_skill(turns),
        luck=scores.overall_luck(turns),
        summary=summary,
        key_turn=key_turn,
        _split=start.spelling.shown,
    )
    mistakes = (
        Mistake(habit, choice.number, choice.best, choice.cost)
        for habit, choice in zip(habits, choices, strict=True)
        if habit
    )
    return Examined(result, tuple(mistakes))


def read_game(
    position: Position, guesses: Iterable[str], secret: str | None
) -> tuple[list[str], str]:
    """Return the guesses and the secret in normal form, refusing a game that cannot have been."""
    position.rules.require_plain("review")
    texts = list(guesses.replace(",", " ").split() if isinstance(guesses, str) else guesses)
    if not 1 <= len(texts) <= MAX_LIMIT:
        raise TilewiseError(f"a review needs 1 to {MAX_LIMIT:,} guesses; got {len(texts):,}")
    words = list(map(position.word, texts))
    secret = words[-1] if secret is None else position.word(secret)
    if position.dictionary.guess_id(secret) < 0:
        raise TilewiseError(f"not in the word list ({position.lexicon.description}): {secret}")
    require_fit(position, position.clues, secret)
    if secret in words[:-1]:
        raise TilewiseError(f"{words[words.index(secret) + 1]} comes after the secret, {secret}")
    return words, secret


def _allowing(position: Position, secret: str) -> tuple[Position, str | None]:
    """Return the position on lists in which the secret is possible, and a note if they are new."""
    if secret in position.lexicon.secrets:
        return position, None
    start, cause = position, "is not on the answer list"
    if secret not in (position.lexicon.widened() or position.lexicon).secrets:
        cause = "is one of the excluded words"
        start = position.on(position.lexicon.readmitted() or position.lexicon)
    if secret not in start.lexicon.secrets:
        start = start.widened() or start
    return start, f"{secret} {cause}, so the review uses {start.lexicon.description}."


def _judge(choice: Choice, after: Position) -> tuple[Turn, Habit | None]:
    before, board = choice.position, after.boards[0]
    guess, marks = after.clues[-1]
    skill, kind = scores.skill(choice), kind_of(choice)
    taught = lesson(choice) if skill < WORTH_A_LESSON and before.remaining > 1 else None
    left = board.candidates[:FEW] if len(board.likely) <= FEW and not after.won else ()
    turn = Turn(
        guess=guess,
        marks=marks,
        before=before.remaining,
        after=after.remaining,
        skill=skill,
        luck=scores.luck(choice, marks),
        best=choice.best,
        saved=choice.saved,
        ignored=violation(guess, before.clues, "consistent", before.scoring, choice.tiles)
        if kind == "slip"
        else None,
        comment="",
        kind=kind,
        likely=len(board.likely),
        left=left,
        remains=comments.remains(after, left),
        lesson=taught and taught.text,
    )
    return replace(turn, comment=comments.comment(choice, turn)), _habit(choice, turn, taught)


def _habit(choice: Choice, turn: Turn, taught: Lesson | None) -> Habit | None:
    if turn.skill >= scores.STRONG and turn.kind != "slip":
        return None
    if choice.number == 1:
        return Habit.OPENER
    return Habit.SLIP if turn.kind == "slip" else taught and taught.habit


def _bots_game(start: Position, secret: str, analyst: Analyst) -> Playthrough:
    """Play as `solve` does, without searching again where the player went the same way."""
    positions = play_out(start, (secret,), analyst.choose)
    clues = positions[-1].clues[len(start.clues) :]
    return Playthrough(
        secrets=(secret,),
        guesses=tuple(clue.guess for clue in clues),
        clues=clues,
        remaining=tuple(each.remaining for each in positions),
        won=(positions[-1].turns_left or 0) >= 0,
    )
