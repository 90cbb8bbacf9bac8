"""What a certificate proves about a tree, or about a game that has none."""

from tilewise._game.position import Position
from tilewise._trees.candidates import possible_secrets
from tilewise._trees.certificate.check import Unproved, check_claims
from tilewise._trees.certificate.format import Certificate, question_of
from tilewise._trees.tree import Tree
from tilewise._util.parallel import Progress


def conclusion(
    position: Position, tree: Tree | None, certificate: Certificate, progress: Progress | None
) -> str:
    """Return what is proved of a valid tree, or raise Unproved. The quick checks come first."""
    _check_question(position, certificate)
    bound, opener = certificate.claims[0].bound, certificate.opener
    if not possible_secrets(position):
        raise Unproved("no candidate fits the clues")
    if position.won:
        raise Unproved("the game is already won")
    if tree is None and not certificate.denies_any:
        raise Unproved(f"it claims a least cost of {bound}, so it needs a tree with that cost")
    if tree is not None:
        if opener not in (None, tree.paths[0][0]):
            raise Unproved(f"it is for the opener {opener!r:.40}, not {tree.paths[0][0]}")
        if certificate.denies_any:
            raise Unproved("it claims that there is no strategy, but the tree is one")
        if bound != (cost := cost_of(position, tree)):
            raise Unproved(f"it claims a least cost of {bound}, but the tree costs {cost}")
    check_claims(position, certificate, progress)
    proved = "no strategy" if tree is None else "optimal"
    return proved if opener is None else f"{proved} for its opener"


def cost_of(position: Position, tree: Tree) -> int:
    """Return the tree's guesses, each counted as often as its secret weighs."""
    return sum(len(path) * position.lexicon.weight_of[path[-1]] for path in tree.paths)


def _check_question(position: Position, certificate: Certificate) -> None:
    lists = {"guesses": "another list of guesses", "answers": "another answer list or weights"}
    for key, ours in question_of(position).items():
        if (theirs := certificate.question[key]) != ours:
            other = lists.get(key) or f"{key} {theirs or 'none'!r:.200}, not {ours or 'none'!r}"
            raise Unproved(f"it was made for {other}")
