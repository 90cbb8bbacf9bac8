"""Checking the words of a game before it is reviewed."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from tilewise._game.position import Position
from tilewise._game.setup import MAX_LIMIT
from tilewise._play.host import require_fit, require_listed
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted


def read_game(
    position: Position, guesses: Iterable[str], secret: str | Sequence[str] | None
) -> tuple[list[str], tuple[str, ...]]:
    """Return the guesses and the secrets in normal form, refusing a game that cannot be."""
    boards = position.rules.secrets
    if not boards:
        position.rules.require_plain("review")
    texts = _parted(guesses)
    if not 1 <= len(texts) <= MAX_LIMIT:
        raise TilewiseError(f"a review needs 1 to {MAX_LIMIT:,} guesses; got {len(texts):,}")
    words = list(map(position.word, texts))
    if secret is None and boards > 1:
        raise TilewiseError(f"name the {boards} secrets, in the order of their boards")
    named = words[-1] if secret is None else secret
    given = [named] if boards == 1 and isinstance(named, str) else _parted(named)
    secrets = list(map(position.word, given))
    if len(secrets) != boards:
        wanted = counted(boards, "secret")
        raise TilewiseError(f"give {wanted}, one for each board; got {len(secrets)}")
    for board, word in zip(position.boards, secrets, strict=True):
        require_listed(position, [word])
        require_fit(position, board.clues, word)
    words[-1] = position.counted_as(words[-1], secrets[0])
    boards_left = zip(position.boards, secrets, strict=True)
    unfound = {word for board, word in boards_left if not board.solved}
    for guess, following in pairwise(words):
        if unfound == {guess}:
            last = "last " * (boards > 1)
            raise TilewiseError(f"{following} comes after the {last}secret, {guess}")
        unfound.discard(guess)
    return words, tuple(secrets)


def _parted(words: Iterable[str]) -> list[str]:
    return list(words.replace(",", " ").split() if isinstance(words, str) else words)


def allowing(position: Position, secrets: Sequence[str]) -> tuple[Position, str | None]:
    """Return the position on lists that hold the secrets, and a note if they are new."""
    start, causes = position, []
    for secret in secrets:
        if secret in start.lexicon.weight_of:
            continue
        cause = "is not on the answer list"
        if secret not in (start.lexicon.widened() or start.lexicon).weight_of:
            cause = "is one of the excluded words"
            start = start.on(start.lexicon.readmitted() or start.lexicon)
        if secret not in start.lexicon.weight_of:
            start = start.widened() or start
        causes.append(f"{secret} {cause}")
    note = f"{' and '.join(causes)}, so the review uses {start.lexicon.description}."
    return start, note if causes else None
