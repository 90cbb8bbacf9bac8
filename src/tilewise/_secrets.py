"""The host's side of a game: choosing secrets, and marking guesses against them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from tilewise._errors import TilewiseError
from tilewise._game import Game
from tilewise._rules import Clue, score
from tilewise._wording import counted, sample

if TYPE_CHECKING:
    from random import Random


def read_secrets(game: Game, texts: Sequence[str]) -> tuple[str, ...]:
    """Return one secret a board in normal form, refusing any that could never be found."""
    if game.absurd:
        if texts:
            raise TilewiseError("Absurdle takes no secret: the adversary puts off choosing one")
        return ()
    if len(texts) != len(game.boards):
        wanted = counted(len(game.boards), "secret")
        raise TilewiseError(f"give {wanted}, one for each board; got {len(texts)}")
    secrets = tuple(map(game._word, texts))
    require_possible(game, secrets)
    for board, secret in zip(game.boards, secrets, strict=True):
        require_fit(game, board.clues, secret)
    return secrets


def require_possible(game: Game, secrets: Sequence[str]) -> Game:
    """Return the game, widened if its own answer list lacks one of the secrets."""
    if set(secrets).issubset(game._lexicon.secrets):
        return game
    wider = game.widened() or game
    if unknown := sorted(set(secrets).difference(game._lexicon.guesses)):
        raise TilewiseError(f"not in the word list ({game.lists}): {sample(unknown)}")
    if excluded := sorted(set(secrets).difference(wider._lexicon.secrets)):
        raise TilewiseError(f"excluded from being the secret: {sample(excluded)}")
    return wider


def require_fit(game: Game, clues: Sequence[Clue], secret: str) -> None:
    for clue in clues:
        if score(clue.guess, secret, game.scoring) != clue.marks:
            raise TilewiseError(f"the secret {secret} does not fit the clue {clue}")


def answer(game: Game, guess: str, secrets: Sequence[str]) -> Game:
    """Return the game after `guess` is marked against the secrets, or by the adversary."""
    if game.absurd:
        from tilewise._variants.absurdle import adversary_marks

        return game._with(Clue(guess, adversary_marks(game, guess)))
    marks = (
        "" if board.solved else score(guess, secret, game.scoring)
        for board, secret in zip(game.boards, secrets, strict=True)
    )
    return game._with(Clue(guess, ",".join(marks)))


def widen_if_stuck(game: Game) -> Game:
    """Do as a player would when nothing on the answer list fits: consider every word."""
    if all(board._ids for board in game.boards):
        return game
    return game.widened() or game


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
