"""What the search can tell the prover. It is only advice: the checker believes none of it."""

from tilewise._game.position import Position
from tilewise._search.cache import Cache
from tilewise._search.pose import pose
from tilewise._search.problem import NO_STRATEGY
from tilewise._search.searcher import Searcher
from tilewise._trees.certificate.puzzle import Puzzle, State, ids_of
from tilewise._trees.certificate.table import NEVER


class Oracle:
    def __init__(self, position: Position, puzzle: Puzzle, cache: Cache) -> None:
        self._searcher = Searcher(pose(position), cache)
        listed = {secret: index for index, secret in enumerate(position.lexicon.secrets)}
        self._listed = [listed[secret] for secret in puzzle.secrets]

    def cost(self, guesses: list[str], group: State, bound: int) -> int:
        """Return the cost of the group that these guesses leave, or else at least the bound."""
        beta = NO_STRATEGY if bound == NEVER else bound
        # The search names a group by any candidate's place in the answer list.
        cost = self._searcher.bound(guesses, self._listed[ids_of(group)[0]], beta)
        return NEVER if cost >= NO_STRATEGY else cost
