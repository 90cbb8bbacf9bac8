"""The variants by brute force over the plain rules, and small seeded games to try them on."""

import random
from collections import defaultdict
from functools import cache
from itertools import product
from math import log2, prod

from tilewise._rules import Clue, score, violation


def random_lists(seed, *, length=3, letters="abcde", answers=12, guesses=20, weighted=False):
    """Return `Game` arguments for made-up words. Few letters make many look-alikes and ties."""
    generator = random.Random(seed)
    words = set()
    while len(words) < guesses:
        words.add("".join(generator.choices(letters, k=length)))
    secrets = generator.sample(sorted(words), answers)
    weights = {word: generator.choice([1, 2, 7, 50]) if weighted else 1 for word in secrets}
    return {"answers": weights, "guesses": sorted(words), "length": length}


def groups(guesses, secrets, scoring="standard"):
    found = defaultdict(list)
    for secret in secrets:
        found[tuple(score(guess, secret, scoring) for guess in guesses)].append(secret)
    return {marks: tuple(group) for marks, group in found.items()}


def figures(guesses, chances, scoring):
    """Return the average, the worst and the entropy of guesses played blind on one board."""
    parts = [
        (sum(chances[word] for word in group), len(group))
        for group in groups(guesses, chances, scoring).values()
    ]
    return (
        sum(chance * size for chance, size in parts),
        max(size for _, size in parts),
        -sum(chance * log2(chance) for chance, _ in parts),
    )


def order_value(by, average, worst, entropy):
    value = {"average": average, "worst": worst, "blend": average * worst, "entropy": -entropy}
    return round(value[by], 6)


def adversary(guess, candidates, scoring):
    """Return the marks that Absurdle gives, and the candidates that it keeps."""

    def key(item):
        (marks,), group = item
        return -len(group), marks.count("G"), marks.count("y"), [".yG".index(m) for m in marks]

    (marks,), group = min(groups([guess], candidates, scoring).items(), key=key)
    return marks, group


def absurd_lengths(game):
    """Map each legal guess to the length of the shortest win that starts with it."""

    def length(guess, candidates, legal):
        marks, kept = adversary(guess, candidates, game.scoring)
        if kept == (guess,):
            return 1
        clues = [Clue(guess, marks)]
        legal = tuple(word for word in legal if not violation(word, clues, game.mode, game.scoring))
        return 1 + shortest(kept, legal)

    @cache
    def shortest(candidates, legal):
        if len(candidates) == 1:
            return 1
        useful = (word for word in legal if len(groups([word], candidates, game.scoring)) > 1)
        return min(length(word, candidates, legal) for word in useful)

    return {word: length(word, game.candidates, game.legal_guesses) for word in game.legal_guesses}


def endgame_costs(game, loss_price):
    """Map each guess to its misses expected plus the price of its risk, with best play after.

    Every guess is tried at every turn: nothing is assumed about sure wins.
    """
    weight = game.restart().boards[0].chances

    def mass(words):
        return sum(weight[word] for word in words)

    def cost(guess, boards, spare):
        total = 0
        splits = [groups([guess], board, game.scoring).values() for board in boards]
        for outcome in product(*splits):
            chance = prod(
                mass(group) / mass(board) for group, board in zip(outcome, boards, strict=True)
            )
            left = tuple(group for group in outcome if group != (guess,))
            missed = len(left) == len(boards)
            total += chance * (missed + best(left, max(-1, spare - missed)))
        return total

    @cache
    def best(boards, spare):
        if not boards:
            return loss_price * (spare < 0)
        useful = (
            word
            for word in game.legal_guesses
            if any(
                word in board or len(groups([word], board, game.scoring)) > 1 for board in boards
            )
        )
        return min(cost(word, boards, spare) for word in useful)

    boards = tuple(board.candidates for board in game.boards if not board.solved)
    return {word: cost(word, boards, game.turns_left - len(boards)) for word in game.legal_guesses}
