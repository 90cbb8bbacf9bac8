"""Writing the certificate of a finished search: the evidence that no strategy is better.

This is a pass of its own, so it works alike after threads, a cluster or a checkpoint.

- `oracle`: asking the search which bounds are true
- `level`: choosing the claims on positions with the same turns left
- `prover`: going from level to level
"""

from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.certify.level import FalseProof
from tilewise._search.certify.oracle import Oracle
from tilewise._search.certify.prover import prove
from tilewise._trees.certificate.conclusion import cost_of
from tilewise._trees.certificate.format import Certificate, question_of
from tilewise._trees.certificate.puzzle import Puzzle, require_small
from tilewise._trees.certificate.table import NEVER
from tilewise._trees.tree import Tree
from tilewise._util.errors import TilewiseError
from tilewise._util.files import FilePath, require_writable
from tilewise._util.parallel import Progress

__all__ = ["FalseProof", "certify", "require_certifiable"]


def require_certifiable(
    position: Position, path: FilePath, *, beam: int | None, worst_case: bool, objective: str
) -> None:
    """Refuse now what a certificate cannot cover, so that no search is wasted."""
    if beam is not None:
        raise TilewiseError("a beam proves nothing, so it has no certificate")
    if objective != "guesses":
        raise TilewiseError(f"a certificate covers the fewest guesses, not the most {objective}")
    if worst_case:
        raise TilewiseError(
            "a certificate covers one limit, not the worst case: find the least limit first, "
            "then certify that limit and the one below it"
        )
    require_small(len(position.lexicon.guesses), position.remaining)
    require_writable(path)


def certify(
    position: Position,
    tree: Tree | None,
    opener: str | None,
    cache: Cache,
    progress: Progress | None = None,
) -> Certificate:
    """Prove that nothing costs less than the tree or, with none, that there is no strategy.

    `opener` is the one that the search was held to. `cache` is empty, or is that of an exact
    search of `pose(position)`, which saves time and does not change the certificate.
    """
    puzzle = Puzzle(position)
    bound = NEVER if tree is None else cost_of(position, tree)
    claims = prove(puzzle, Oracle(position, puzzle, cache), bound, opener, progress)
    return Certificate(question_of(position), opener, list(claims))
