"""The host's side of a game: choosing secrets, and marking guesses against them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from tilewise._advice.variant import adviser
from tilewise._game.position import Position
from tilewise._rules import Clue
from tilewise._util.errors import TilewiseError
from tilewise._util.wording import counted, sample

if TYPE_CHECKING:
    from random import Random


def read_secrets(position: Position, texts: Sequence[str]) -> tuple[str, ...]:
    """Return one secret a board in normal form, refusing any that could never be found."""
    if len(texts) != position.rules.secrets:
        if not position.rules.secrets:
            raise TilewiseError("Absurdle takes no secret: the adversary puts off choosing one")
        wanted = counted(len(position.boards), "secret")
        raise TilewiseError(f"give {wanted}, one for each board; got {len(texts)}")
    secrets = tuple(map(position.word, texts))
    require_possible(position, secrets)
    for board, secret in zip(position.boards, secrets, strict=False):
        require_fit(position, board.clues, secret)
    return secrets


def require_listed(position: Position, secrets: Sequence[str]) -> None:
    lexicon = position.lexicon
    if unknown := sorted({word for word in secrets if position.dictionary.guess_id(word) < 0}):
        if lexicon.narrowing and unknown[0] in lexicon.narrowing.whole.guesses:
            raise TilewiseError(lexicon.absence(unknown[0]))
        raise TilewiseError(f"not in the word list ({lexicon.description}): {sample(unknown)}")


def require_possible(position: Position, secrets: Sequence[str]) -> Position:
    """Return the game, widened if its own answer list lacks one of the secrets."""
    if set(secrets).issubset(position.lexicon.secrets):
        return position
    wider = position.widened() or position
    require_listed(position, secrets)
    if excluded := sorted(set(secrets).difference(wider.lexicon.secrets)):
        raise TilewiseError(f"excluded from being the secret: {sample(excluded)}")
    return wider


def require_fit(position: Position, clues: Sequence[Clue], secret: str) -> None:
    for clue in clues:
        if position.score(clue.guess, secret) != clue.marks:
            raise TilewiseError(f"the secret {secret} does not fit the clue {clue}")


def answer(position: Position, guess: str, secrets: Sequence[str]) -> Position:
    """Return the game after `guess` is marked against the secrets, or by the adversary."""
    return position.after(Clue(guess, adviser(position).mark(guess, secrets)))


def draw(pools: Sequence[Mapping[str, float]], generator: "Random") -> Iterator[tuple[str, ...]]:
    """Yield games without end: one secret from each board's pool, by weight, all different."""
    tables = [(list(pool), list(accumulate(pool.values()))) for pool in pools]
    while True:
        drawn: list[str] = []
        for pool, (words, totals) in zip(pools, tables, strict=True):
            [word] = generator.choices(words, cum_weights=totals)
            if word in drawn:
                # Drawing again could take for ever if this word holds nearly all the weight.
                rest = [other for other in words if other not in drawn]
                if not rest:
                    raise TilewiseError(
                        f"{len(pools)} boards need as many different secrets, "
                        f"and there are only {len(words)} to draw from"
                    )
                [word] = generator.choices(rest, [pool[other] for other in rest])
            drawn.append(word)
        yield tuple(drawn)
