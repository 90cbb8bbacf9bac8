"""The plain twin of the checker: docs/certificates.md put into code, with no shortcut."""

from collections import defaultdict
from math import inf

from tilewise._game.game import position_of
from tilewise._rules import Clue, is_win, violation
from tilewise._trees.certificate.table import NEVER


class PlainChecker:
    """A position is (candidates, legal guesses, turns left)."""

    def __init__(self, game):
        self.game = game = position_of(game)
        self.weights = dict(zip(game.lexicon.secrets, game.lexicon.weights, strict=True))
        legal = self.still_legal(game.lexicon.guesses, game.clues)
        self.start = frozenset(game.candidates), legal, game.turns_left

    def still_legal(self, guesses, clues):
        rules = self.game.mode, self.game.scoring, self.game.spelling.split
        return frozenset(word for word in guesses if not violation(word, clues, *rules))

    def groups(self, candidates, guess):
        groups = defaultdict(set)
        for secret in candidates:
            groups[self.game.score(guess, secret)].add(secret)
        return groups

    def after(self, position, guess):
        candidates, legal, turns = position
        return {
            marks: (frozenset(group), self.still_legal(legal, [Clue(guess, marks)]), turns - 1)
            for marks, group in self.groups(candidates, guess).items()
            if not is_win(marks)
        }

    def floor(self, position):
        weights = [self.weights[secret] for secret in position[0]]
        return inf if position[2] < min(len(weights), 2) else 2 * sum(weights) - max(weights)

    def total(self, position, guess, bounds):
        """Add up a guess from these bounds on positions, and from floors."""
        weight = sum(self.weights[secret] for secret in position[0]) if position[2] > 0 else inf
        groups = self.after(position, guess).values()
        return weight + sum(max(bounds.get(group, 0), self.floor(group)) for group in groups)

    def useful(self, position):
        candidates, legal, _ = position
        return [g for g in legal if g in candidates or len(self.groups(candidates, g)) > 1]

    def late_cost(self, position, family):
        def rest(word):
            tiles = list(self.game.spelling.split(word))
            return tiles[: family.place], tiles[family.place + 1 :]

        candidates, legal, turns = position
        members = [secret for secret in candidates if rest(secret) == rest(family.word)]
        peeled = max(len(self.groups(members, guess)) for guess in legal) - 1
        weights = sorted(self.weights[secret] for secret in members)
        cost, turn = 0, 4
        while members and (unsolved := len(members) - (turn - 2) * peeled - 1) > 0:
            cost += inf if turn > turns else sum(weights[:unsolved])
            turn += 1
        return cost

    def reach(self, path):
        position = self.start
        for guess, marks in path:
            if guess not in position[1] or marks not in self.after(position, guess):
                return None
            position = self.after(position, guess)[marks]
        return position

    def accepts(self, certificate):
        positions = [self.reach(claim.path) for claim in certificate.claims]
        if None in positions or certificate.opener not in {None, *self.start[1]}:
            return False
        wanted = [inf if claim.bound == NEVER else claim.bound for claim in certificate.claims]
        bounds = dict(zip(positions, wanted, strict=True))
        if len(bounds) < len(positions):
            return False
        for claim, position, bound in zip(certificate.claims, positions, wanted, strict=True):
            late = self.late_cost(position, claim.family) if claim.family else 0
            fixed = certificate.opener and not claim.path
            for guess in [certificate.opener] if fixed else self.useful(position):
                by_family = self.total(position, guess, {}) + late
                if max(by_family, self.total(position, guess, bounds)) < bound:
                    return False
        return True
