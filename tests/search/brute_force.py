"""The plain twin of the search: every legal guess in every position, with no pruning."""

import random
from functools import cache
from math import inf

from tilewise import Game
from tilewise._game.game import position_of
from tilewise._rules import MODES, Clue, is_win, score, violation


def opener_costs(game, surcharge=0, toll=0):
    """Return the least cost with each legal opener: infinite if it has no strategy."""
    weights = dict(
        zip(position_of(game).lexicon.secrets, position_of(game).lexicon.weights, strict=True)
    )
    marks_of = cache(lambda guess, secret: score(guess, secret, game.scoring))

    @cache
    def still_legal(legal, clue):
        return tuple(word for word in legal if not violation(word, [clue], game.mode, game.scoring))

    def turn_cost(secrets, left):
        weight = sum(weights[secret] for secret in secrets)
        if left <= 0 and not surcharge:
            return inf
        return weight * surcharge + len(secrets) * toll if left == 0 else weight

    def with_guess(guess, secrets, legal, left):
        groups = {}
        for secret in secrets:
            groups.setdefault(marks_of(guess, secret), []).append(secret)
        return turn_cost(secrets, left) + sum(
            least(tuple(group), still_legal(legal, Clue(guess, marks)), left - 1)
            for marks, group in groups.items()
            if not is_win(marks)
        )

    @cache
    def least(secrets, legal, left):
        if left <= (-len(game.candidates) if surcharge else 0):
            return inf
        return min(with_guess(guess, secrets, legal, left) for guess in legal)

    legal = tuple(
        word
        for word in position_of(game).lexicon.guesses
        if not violation(word, game.clues, game.mode, game.scoring)
    )
    return {guess: with_guess(guess, game.candidates, legal, game.turns_left) for guess in legal}


def random_game(seed, most_answers=9, most_guesses=10, modes=MODES):
    """Return a small position, rich in repeated letters and near-twins."""
    chance = random.Random(seed)
    length = chance.choice([2, 3, 3, 4, 5, 5, 6, 9])
    alphabet = "abcdefghijkl"[: chance.randint(2, 12)]

    def any_word():
        return "".join(chance.choices(alphabet, k=length))

    answers = [any_word()]
    for _ in range(chance.randint(most_answers // 3, most_answers)):
        word, place = chance.choice(answers), chance.choice([0, 0, chance.randrange(length)])
        twin = word[:place] + chance.choice(alphabet) + word[place + 1 :]
        answers.append(twin if chance.random() < 0.75 else any_word())
    heaviest = chance.choice([1, 1, 3, 10**6])
    game = Game(
        answers={word: chance.randint(1, heaviest) for word in answers},
        guesses=[any_word() for _ in range(chance.randint(most_guesses // 2, most_guesses))],
        mode=chance.choice(modes),
        scoring=chance.choice(["standard", "standard", "naive"]),
        limit=chance.randint(2, 6),
        threads=chance.choice([1, 1, 2]),
    )
    if chance.random() < 0.2:
        guess, secret = any_word(), chance.choice(answers)
        if guess != secret:
            game = game.after((guess, score(guess, secret, game.scoring)))
    return game


def family_game(seed):
    """Return a normal-mode position with a family of eight or nine, which no guess splits well."""
    chance = random.Random(seed)
    initials, stem = "abcdefghi"[: chance.randint(8, 9)], chance.choice(["xy", "xyz"])

    def any_word():
        return "".join(chance.choices(initials + "xyzxyz", k=1 + len(stem)))

    answers = [initial + stem for initial in initials]
    answers += [any_word() for _ in range(chance.randint(1, 2))]
    heaviest = chance.choice([1, 1, 5])
    return Game(
        answers={word: chance.randint(1, heaviest) for word in answers},
        guesses=[any_word() for _ in range(chance.randint(1, 5))],
        limit=chance.randint(5, 9),
        threads=1,
    )


def crowded_game(seed, mode):
    """Return a position of some dozens of equally likely words, with large groups."""
    chance = random.Random(seed)
    length, letters = chance.randint(3, 5), "abcdefghijklm"[: chance.randint(8, 13)]
    ending = "az" * (seed % 3 == 2)
    words = ["".join(chance.choices(letters, k=length)) + ending for _ in range(150)]
    scoring = "naive" if seed % 4 == 0 else "standard"
    return Game(answers=words[:90], guesses=words, mode=mode, scoring=scoring, limit=5 + seed % 2)


def trap_game(seed):
    """Return a family, some of whose own letters are in its stem too, with few turns."""
    chance = random.Random(seed)
    stem = chance.choice(["xy", "ab", "aab"])
    answers = [initial + stem for initial in "abcdefg"[: chance.randint(5, 7)]]
    guesses = ["".join(chance.choices("aabcdefgx", k=1 + len(stem))) for _ in range(7)]
    scoring, mode = chance.choice(["standard", "naive"]), chance.choice(["normal"] * 3 + ["hard"])
    limit = chance.randint(3, 5)
    return Game(
        answers=answers, guesses=guesses, scoring=scoring, mode=mode, limit=limit, threads=1
    )
