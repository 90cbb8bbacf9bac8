"""Holding what a row says against itself: its guesses, score and secret, and its day's answer."""

from tilewise._coach.history.written import LOST, OPEN, WON, Written, is_listed
from tilewise._coach.played import PlayedGame
from tilewise._game.position import Position
from tilewise._game.setup import MAX_LIMIT
from tilewise._rules.patterns import fitting, read_pattern
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted


def played(position: Position, written: Written, answer: str | None) -> PlayedGame:
    """Return the finished game, or say why there is none. `answer` is its day's, if known.

    No message names a secret, since the player may still be looking for it.
    """
    if written.fault or not written.guesses:
        raise TilewiseError(written.fault or "it has no guesses")
    if len(written.guesses) > MAX_LIMIT:
        raise TilewiseError(f"it has more than the limit of {MAX_LIMIT:,} guesses")
    guesses, limit = tuple(map(position.word, written.guesses)), position.limit
    is_lost = LOST in written.scores or (len(guesses) == limit and limit + 1 in written.scores)
    if OPEN in written.scores or (is_lost and len(guesses) < (limit or 0)):
        raise _unfinished(guesses, limit)
    for score in written.scores:
        if isinstance(score, int) and score != len(guesses) + is_lost:
            raise TilewiseError(
                f"its score is {score}, but it has {counted(len(guesses), 'guess')}"
            )
    secrets = _secrets(position, written, answer if is_lost else guesses[-1])
    if not is_lost:
        guesses = (*guesses[:-1], position.counted_as(guesses[-1], secrets[0]))
    if set(secrets) <= set(guesses):
        last = max(map(guesses.index, secrets))
        if is_lost and last < (limit or len(guesses)):
            raise TilewiseError(f"its score says that it was lost, but guess {last + 1} wins it")
        if guesses[last + 1 :]:
            raise TilewiseError(f"{guesses[last + 1]} comes after the secret, {guesses[last]}")
    elif len(guesses) < (limit or 0):
        raise _unfinished(guesses, limit)
    elif WON in written.scores:
        raise TilewiseError("its score says that it was won, but no guess is the secret")
    given = read_pattern(written.like, position.spelling, position.length) if written.like else ()
    if len(fitting(secrets, given, position.spelling)) < len(secrets):
        raise TilewiseError(f"its secret does not keep the given letters, {written.like}")
    return PlayedGame(guesses, secrets, written.mode, practice=written.practice, like=written.like)


def _secrets(position: Position, written: Written, unnamed: str | None) -> tuple[str, ...]:
    boards = position.rules.boards
    if written.secrets and len(written.secrets) != boards:
        raise TilewiseError(
            f"it names {counted(len(written.secrets), 'secret')}, "
            f"but this history's games have {counted(boards, 'board')}"
        )
    if not written.secrets and boards > 1:
        raise TilewiseError(f"it names no secrets: end it with all {boards}, as in =ONE,TWO")
    if not (secrets := written.secrets or ([unnamed] if unnamed else [])):
        raise TilewiseError("it was lost, and its day's answer is not known: end it with =SECRET")
    words = tuple(map(position.word, secrets))
    for word in words:
        if not is_listed(position, word):
            raise TilewiseError(f"not in the word list ({position.lexicon.description}): {word}")
    return words


def _unfinished(guesses: tuple[str, ...], limit: int | None) -> TilewiseError:
    made = counted(len(guesses), "guess") + (f" of its {limit}" if limit else "")
    return TilewiseError(f"the game is unfinished: it has {made}, and no win")
