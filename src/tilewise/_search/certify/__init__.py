"""Writing the certificate of a finished search: the evidence that no strategy is better.

This is a pass of its own. It takes only advice from the search, on which claims are true, so it
works alike after threads, a cluster or a checkpoint, and an unsound bound cannot slip through it.
"""

from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.certify.level import FalseProof
from tilewise._search.certify.prover import prove
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Searcher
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
    searcher = Searcher(pose(position), cache)
    ids = {secret: index for index, secret in enumerate(position.lexicon.secrets)}

    def oracle(guesses: list[str], secret: str, bound: int) -> int:
        cost = searcher.bound(guesses, ids[secret], NO_STRATEGY if bound == NEVER else bound)
        return NEVER if cost >= NO_STRATEGY else cost

    bound = NEVER if tree is None else cost_of(position, tree)
    claims = prove(Puzzle(position), oracle, bound, opener, progress)
    return Certificate(question_of(position), opener, list(claims))
