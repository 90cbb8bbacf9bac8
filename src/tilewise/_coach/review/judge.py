"""A replayed game, put into words."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from tilewise._coach.review import comments, scores, verdicts
from tilewise._coach.review.analyst import Analyst
from tilewise._coach.review.choice import Choice
from tilewise._coach.review.intent import aimed_at, kind_of
from tilewise._coach.review.lessons import FEW, Lesson
from tilewise._coach.review.replay import Replay, lesson_of, without_day
from tilewise._coach.review.results import Review, Turn
from tilewise._game.game import Game, position_of
from tilewise._game.position import Position
from tilewise._rules import is_win, violation
from tilewise._util.parallel import Progress


def review(
    game: Game,
    guesses: Iterable[str],
    *,
    secret: str | Sequence[str] | None = None,
    progress: Progress | None = None,
) -> Review:
    """Judge the guesses played from the game's position. The last is the secret by default.

    They may be any words of the right length, listed or not and legal or not.
    Several boards need a secret each.
    """
    position = position_of(game)
    start, daily = without_day(position)
    replay = Replay.of(start, guesses, secret, Analyst(), daily, progress)
    lessons = list(map(lesson_of, replay.choices))
    turns = list(map(_turn, replay.choices, replay.positions, replay.lucks, lessons))
    if day := position.lexicon.day:
        turns = [_reminded(position, turn, day.used) for turn in turns]
    key_turn, summary = comments.summary(replay.choices, turns)
    key, taught, end = turns[key_turn], lessons[key_turn], replay.positions[-1]
    is_explained = key.kind == "slip" and len(end.boards) == 1  # By the summary.
    result = Review(
        secret=",".join(replay.bot.secrets),
        won=replay.won,
        turns=tuple(turns),
        bot=replay.bot,
        note=replay.note,
        finished=end.won or (end.turns_left or 0) <= 0,
        skill=replay.skill,
        luck=replay.luck,
        summary=summary,
        key_turn=key_turn,
        lesson=taught.text if taught and key.skill < scores.STRONG and not is_explained else None,
        verdict=verdicts.verdict(end, replay.bot.secrets, len(turns)),
        bot_verdict=verdicts.bot_verdict(replay.bot),
        share="",
        _split=position.spelling.shown,
    )
    return replace(result, share=verdicts.share(result, position))


def _turn(choice: Choice, after: Position, luck: int, taught: Lesson | None) -> Turn:
    before, kind = choice.position, kind_of(choice)
    guess, marks = after.clues[-1]
    likely = sum(bisect_left(board.ids, after.lexicon.likely) for board in after.open_boards)
    left = after.candidates[:FEW] if likely <= FEW and not after.won else ()
    turn = Turn(
        guess=guess,
        marks=marks,
        before=before.remaining,
        after=after.remaining,
        skill=scores.skill(choice),
        luck=luck,
        best=choice.best,
        saved=choice.saved,
        ignored=_ignored(choice) if kind == "slip" else None,
        comment="",
        kind=kind,
        likely=likely,
        left=left,
        remains=comments.remains(after, left),
        lesson=taught and f"{taught.text} {taught.evidence}".strip(),
    )
    return replace(turn, comment=comments.comment(choice, turn))


def _ignored(choice: Choice) -> str | None:
    board = aimed_at(choice)[1].position
    return violation(choice.guess, board.clues, "consistent", board.scoring, choice.tiles)


def _reminded(position: Position, turn: Turn, used: Mapping[str, str]) -> Turn:
    """Mention that a miss among a few words was a past answer."""
    if turn.kind != "try" or turn.before > FEW * 2 or is_win(turn.marks) or turn.guess not in used:
        return turn
    remark = f"{position.spelling.capital(turn.guess)} had been the answer on {used[turn.guess]}"
    return replace(turn, comment=f"{turn.comment} {remark}, which is not held against you.")
