"""The `best` order, and the opening book that it plays from."""

from math import inf

import pytest
from brute_force import opener_costs, random_game

from tilewise import Game, Tree, optimal, simulate, solve, suggest, verify
from tilewise._advice import books
from tilewise._advice.plain import book
from tilewise._advice.plain.forecasts import prices
from tilewise._advice.plain.safety import real_answers
from tilewise._game.game import position_of

ORIGINAL_ANSWERS = set(Game(answers="original").candidates)


def book_lengths(game):
    tree = Tree.read(f"{books.FOLDER}/default-{game.mode}.txt")
    assert [path[-1] for path in tree.paths] == list(game.candidates)
    verdict = verify(game, tree)
    assert not verdict.faults
    assert suggest(game)[0].expected_guesses == pytest.approx(verdict.report.weighted_mean)
    return {path[-1]: len(path) for path in tree.paths}


def test_the_default_book_has_the_figures_in_the_manual():
    game = Game()
    lengths = book_lengths(game)
    assert sum(lengths[word] for word in ORIGINAL_ANSWERS) == 7946
    assert [word for word, length in lengths.items() if length > 6] == ["lills"]
    assert max(lengths.values()) == 7


def test_the_hard_mode_book_has_the_figures_in_the_manual():
    lengths = book_lengths(Game(mode="hard"))
    assert sum(lengths[word] for word in ORIGINAL_ANSWERS) == 8203
    assert max(lengths[word] for word in ORIGINAL_ANSWERS) == 6
    assert sum(length > 6 for length in lengths.values()) == 936


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_simulator_plays_the_book(mode):
    """It leaves the tree only where that loses an answer that has come since it was made."""
    game, paths = Game(mode=mode), Tree.read(f"{books.FOLDER}/default-{mode}.txt").paths
    booked = {path[-1]: path for path in paths}
    start = position_of(game)
    real, groups = real_answers(start.lexicon), start.branches(paths[0][0]).values()
    secrets = [word for each in groups if book.wins(each, real) for word in each.candidates][::9]
    assert len(secrets) > 1000
    assert set(simulate(game, secrets=secrets).tree.paths) == set(map(booked.get, secrets))


@pytest.mark.parametrize("guesses", ["nyt", "original"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_books_proved_openers_are_proved_again(guesses, mode):
    game = Game(answers="original", guesses=guesses, mode=mode)
    for row in suggest(game, top=2):
        assert row.exact
        assert row.expected_guesses == pytest.approx(optimal(game, opener=row.word).mean)


@pytest.mark.parametrize(("mode", "total"), [("normal", 7920), ("hard", 8122)])
def test_best_plays_optimally_after_salet(mode, total):
    game = Game(answers="original", guesses="original", mode=mode)
    assert simulate(game, strategy="best", opener="salet").total == total


def test_exact_rows_are_the_true_best():
    for seed in range(150):
        game = random_game(seed)
        costs = opener_costs(game)
        for row in suggest(game, top=3):
            if row.exact:
                assert row.expected_guesses * position_of(game).boards[0].weight == pytest.approx(
                    costs[row.word]
                )
        if position_of(game).dictionary.uniform and min(costs.values()) < inf:
            first = min(costs, key=lambda word: (costs[word], word not in game.candidates, word))
            assert suggest(game)[0].word == first


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("secret", ["nymph", "vexed", "kiosk"])
def test_solve_and_suggest_agree_whatever_the_threads_and_rows(mode, secret):
    played = solve(Game(mode=mode, threads=1), secret, opener="audio")
    game = Game(mode=mode, threads=3).after(played.clues[0])
    for clue in played.clues[1:]:
        assert suggest(game, top=7)[0].word == clue.guess
        game = game.after(clue)


@pytest.mark.parametrize("lists", [{}, {"answers": "original"}, {"common": 5000}])
@pytest.mark.parametrize(
    "clues", [["might=.GGGG"], ["fuzzy=....."], ["patch=.GGGG", "batch=.GGGG"]]
)
def test_the_last_turn_goes_to_a_likeliest_word(lists, clues):
    game = Game(limit=len(clues) + 1, **lists).after(*clues)
    assert game.remaining > 2
    first = suggest(game, top=1)[0]
    assert first.win_chance == max(game.boards[0].chances.values())
    assert first.risk == pytest.approx(1 - first.win_chance)


def test_in_hard_mode_a_lost_word_costs_a_third_of_the_likeliest_rounded_down():
    """Among equal weights the toll has no light word to protect, and the surcharge does all."""
    assert prices(position_of(Game(mode="hard"))) == (200, 3333)
    assert prices(position_of(Game(mode="hard", answers="original"))) == (200, 0)


def test_the_last_turn_heeds_the_smallest_difference_in_weight():
    game = Game(words={"aa": 1001, "bc": 1000, "bd": 999, "ce": 999, "dc": 999}, limit=1)
    assert suggest(game)[0].word == "aa"


def test_excluding_a_word_leaves_the_book():
    assert book.look_up(position_of(Game()))
    assert not book.look_up(position_of(Game(exclude=["cigar"])))
    assert not book.look_up(position_of(Game(limit=5)))
    assert not book.look_up(position_of(Game().after("audio=.....")))
