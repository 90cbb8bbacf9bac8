import random
import threading
from collections import Counter

import pytest

from tilewise import (
    Game,
    NoCandidatesError,
    TilewiseError,
    rate,
    score,
    simulate,
    solve,
    suggest,
    verify,
)
from tilewise._advice.ranking import ORDERS
from tilewise._play.strategy import STRATEGIES

FAMILY = ["bight", "fight", "light", "might", "night", "right", "sight", "tight"]


def test_entropy_over_the_original_lists(original):
    report = simulate(original, strategy="entropy", opener="raise")
    assert report.games == sum(report.histogram.values()) == 2315
    assert report.mean == pytest.approx(3.4708, abs=0.001)  # Doddle's mean; ties may differ.
    assert verify(original, report.tree).report == report


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.parametrize(
    "rules",
    [{}, {"mode": "hard"}, {"mode": "strict", "scoring": "naive"}, {"mode": "consistent"}],
    ids=str,
)
def test_every_strategy_gives_one_valid_tree_on_any_threads(small, strategy, rules):
    game = small(threads=1, **rules)
    report = simulate(game, strategy=strategy, seed=3)
    assert verify(game, report.tree).faults == ()
    assert simulate(small(threads=3, **rules), strategy=strategy, seed=3) == report
    for path in report.tree.paths[::10]:
        assert solve(game, path[-1], strategy=strategy, seed=3).guesses == path


@pytest.mark.parametrize("by", ORDERS)
def test_solve_plays_what_suggest_shows(original, by):
    for secret in ("nymph", "hatch", "eerie"):
        game = original.after(("raise", score("raise", secret)))
        for clue in solve(game, secret, strategy=by).clues:
            assert suggest(game, by=by, top=3)[0].word == clue.guess
            game = game.after(clue)
        assert game.won
        assert suggest(game, by=by) == []


def test_letters_plays_the_candidate_with_the_commonest_letters():
    game = Game(words=["bar", "car", "con", "ccc"])
    assert solve(game, "con", strategy="letters").guesses == ("car", "con")


def test_the_seed_decides_random_play(small):
    reports = [simulate(small(), strategy="random", seed=seed) for seed in (0, 0, 1)]
    assert reports[0] == reports[1] != reports[2]


def test_lost_games_go_on_and_count():
    game = Game(words=FAMILY)
    report = simulate(game, strategy="blend", opener="BIGHT")
    assert (report.total, report.worst, report.lost) == (36, 8, ("sight", "tight"))
    playthrough = solve(game, "tight", strategy=lambda game: game.candidates[0])
    assert playthrough.remaining == (7, 6, 5, 4, 3, 2, 1, 1)
    assert not playthrough.won


def test_from_clues_the_total_counts_the_rest_and_the_limit_the_whole():
    report = simulate(Game(words=FAMILY).after("bight=.GGGG"), strategy="blend")
    assert (report.total, report.lost) == (28, ("sight", "tight"))


def test_the_secrets_are_unknown_to_the_bot(small, some_answers):
    whole = simulate(small(), strategy="entropy")
    part = simulate(small(), strategy="entropy", secrets=some_answers[:7])
    assert part.games == 7
    assert set(part.tree.paths) <= set(whole.tree.paths)


def test_the_bot_widens_only_when_nothing_fits(short_list):
    secrets = ["roset", "snafu", "crane"]
    report = simulate(short_list, strategy="entropy", secrets=secrets)
    games = [solve(short_list, secret, strategy="entropy") for secret in secrets]
    assert set(report.tree.paths) == {game.guesses for game in games}
    assert [game.widened for game in games] == [True, True, False]
    assert len({game.guesses[0] for game in games}) == 1


def test_a_secrets_file_keeps_its_warnings(original):
    report = simulate(original, strategy="letters", secrets=b"CRANE\r\nab1de\r\nslate\r\n")
    assert report.games == 2
    assert "line 2" in report.warnings[0]


def test_random_games_follow_the_weights():
    game = Game(words={"cat": 9, "dog": 1})
    report = simulate(game, strategy="letters", opener="cat", games=2000, seed=1)
    assert report.games == 2000
    assert report.weighted_mean == report.mean == pytest.approx(1.1, abs=0.02)
    assert simulate(game, strategy="letters", opener="cat").weighted_mean == 1.1


def test_a_callable_is_asked_once_for_each_position_from_this_thread(small):
    calls = Counter()

    def last(game):
        calls[threading.get_ident(), game.clues] += 1
        return game.candidates[-1].upper()

    report = simulate(small(threads=4), strategy=last)
    assert {thread for thread, _ in calls} == {threading.get_ident()}
    assert list(calls.values()) == [1] * report.games


@pytest.mark.parametrize(
    ("strategy", "mode", "cause"),
    [
        (lambda game: "zzzzz", "normal", "'zzzzz' as its first guess: .* not in the word list"),
        (lambda game: None, "normal", "chose None"),
        (lambda game: "cat", "normal", "3 letters, not 5"),
        (lambda game: "crane", "normal", "never finishes"),
        (lambda game: ("crane", "moist")[len(game.clues) % 2], "normal", "never finishes"),
        (lambda game: "crane", "consistent", "after crane=.* not allowed in consistent mode"),
        ("cheat", "normal", "strategy must be one of best"),
    ],
)
def test_a_bad_strategy_is_named(strategy, mode, cause):
    game = Game(answers="original", mode=mode)
    with pytest.raises(TilewiseError, match=cause):
        simulate(game, strategy=strategy)
    with pytest.raises(TilewiseError, match=cause):
        solve(game, "nymph", strategy=strategy)


def test_drawn_games_ask_a_callable_afresh():
    game, chance = Game(words=["cat", "dog"]), random.Random(1)
    report = simulate(
        game, strategy=lambda now: chance.choice(now.candidates), secrets=["cat"], games=400
    )
    assert (report.mean, report.tree) == (pytest.approx(1.5, abs=0.1), None)
    steady = simulate(game, strategy=lambda now: now.candidates[0], games=20, seed=1)
    assert steady.tree.paths == (("cat",), ("cat", "dog"))


def test_a_game_that_will_not_end_is_given_up(original):
    words = [word for word in original.legal_guesses if word not in ("crane", "mount")]

    def wander(game):
        return words[len(game.clues)]

    for strategy, games in [(wander, 10), (lambda game: "salet", 2), (wander, None)]:
        report = simulate(original, strategy=strategy, secrets=["crane", "mount"], games=games)
        assert (report.histogram, report.tree) == ({56: games or 2}, None)
        assert len(report.lost) == report.games
    lost = solve(original, "crane", strategy=wander)
    assert (len(lost.guesses), lost.won) == (56, False)


def test_progress_counts_games_and_can_cancel(small):
    seen = []
    simulate(small(), strategy="entropy", progress=lambda *step: seen.append(step))
    assert seen == sorted(seen)
    assert seen[-1] == (101, 101)
    with pytest.raises(ZeroDivisionError):
        simulate(small(), strategy="entropy", progress=lambda done, total: 1 / 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda game: solve(game, "zzzzz"), "not in the word list .*: zzzzz"),
        (lambda game: solve(game), "give 1 secret"),
        (lambda game: solve(game, "crane", "slate"), "give 1 secret"),
        (lambda game: solve(game, "crane", opener="zzzzz"), "zzzzz is not in the word list"),
        (lambda game: solve(game.after("crane=....."), "slate"), "does not fit the clue crane"),
        (lambda game: solve(game.after("crane=GGGGG"), "crane"), "already won"),
        (lambda game: solve(Game(exclude=["crane"]), "crane"), "excluded"),
        (lambda game: solve(Game(absurd=True), "crane"), "takes no secret"),
        (lambda game: simulate(game, secrets=["crane", "zzzzz"]), "not in the word list"),
        (lambda game: simulate(game, games=0), "games must be"),
        (lambda game: simulate(Game(absurd=True)), "only one game"),
        (lambda game: simulate(Game(words=FAMILY, boards=9), strategy="letters"), "9 boards need"),
        (lambda game: suggest(game, top=0), "top must be"),
        (lambda game: suggest(game, by="luck"), "by must be one of"),
        (lambda game: rate(game), "at least one word"),
        (lambda game: rate(Game(boards=2), "stair", "clone"), "on one board"),
    ],
)
def test_refusals(original, call, cause):
    with pytest.raises(TilewiseError, match=cause):
        call(original)


@pytest.mark.parametrize("call", [suggest, simulate, lambda game: rate(game, "crane")])
def test_nothing_fits(original, call):
    with pytest.raises(NoCandidatesError):
        call(original.after("crane=GGGGy"))


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_several_boards_are_drawn_and_repeat_on_any_threads(small, strategy):
    one, three = (
        simulate(small(boards=3, threads=threads), strategy=strategy, games=12, seed=5)
        for threads in (1, 3)
    )
    assert one == three
    assert (one.games, one.tree) == (12, None)
    assert min(one.histogram) >= 3


def test_a_lost_game_on_several_boards_is_its_distinct_secrets():
    game = Game(words={"cat": 10**9, "dog": 1}, boards=2, limit=1)
    report = simulate(game, strategy="letters", seed=0)
    assert report.lost == ("cat dog",) * 200


def test_solving_several_boards_leaves_solved_ones_empty():
    game = Game(answers="original", boards=2)
    playthrough = solve(game, "crane", "snafu", opener="crane")
    assert playthrough.clues[0].marks == "GGGGG,..Gy."
    assert playthrough.clues[-1] == ("snafu", ",GGGGG")
    assert playthrough.widened


def test_absurdle_is_won_in_a_proved_four():
    game = Game(absurd=True, guesses="original")
    playthrough = solve(game)
    assert suggest(game.after(playthrough.clues[0]), top=1)[0].word == playthrough.guesses[1]
    assert (len(playthrough.guesses), playthrough.proved, playthrough.won) == (4, True, True)
    assert playthrough.secrets == playthrough.guesses[-1:]


def test_absurdle_after_a_fixed_opener_or_by_another_strategy():
    game = Game(absurd=True, guesses="original")
    opened = solve(game, opener="agile")
    assert (len(opened.guesses), opened.remaining[0], opened.proved) == (4, 263, True)
    greedy = solve(game, strategy="worst")
    assert greedy.won
    assert not greedy.proved
