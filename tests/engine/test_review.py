import json

import pytest

from tilewise import Game, TilewiseError, review, solve, suggest

FAMILY = ["batch", "catch", "hatch", "match"]


@pytest.fixture(scope="module")
def second_turn(original):
    return original.after("raise=.....")


def test_a_whole_game(original):
    result = review(original, ["RAISE", "could", "mount"])
    first = result.turns[0]
    assert (first.marks, first.before, first.after, first.luck) == (".....", 2315, 168, 4)
    assert 90 <= first.skill < 100
    assert first.saved > 0
    assert [turn.before for turn in result.turns[1:]] == [turn.after for turn in result.turns[:-1]]
    assert (result.secret, result.won, result.note) == ("mount", True, None)
    assert result.bot == solve(original, "mount")
    assert first.best == result.bot.guesses[0]
    assert json.loads(json.dumps(result.to_json()))["turns"][0]["guess"] == "raise"


@pytest.mark.parametrize("mode", ["normal", "hard", "strict", "consistent"])
def test_the_bots_own_game_is_perfect(small, some_answers, mode):
    game = small(mode=mode)
    for secret in some_answers[::25]:
        for turn in review(game, solve(game, secret).guesses).turns:
            assert (turn.skill, turn.saved, turn.best) == (100, 0, turn.guess)


def test_skill_does_not_depend_on_the_secret_and_luck_does(second_turn):
    turns = [
        review(second_turn, ["mount"], secret=secret).turns[0]
        for secret in ("mount", "count", "dully")
    ]
    assert len({(turn.skill, turn.saved, turn.best) for turn in turns}) == 1
    assert turns[0].luck > turns[1].luck > turns[2].luck


def test_equally_good_guesses_score_the_same():
    game = Game(words=FAMILY)
    assert {review(game, [word], secret="hatch").turns[0].skill for word in FAMILY} == {100}


def test_luck_is_a_weighted_percentile_with_the_win_on_top():
    game = Game(words={"cat": 1, "cot": 2, "dog": 3, "hen": 4})
    luck = {word: review(game, ["cat"], secret=word).turns[0].luck for word in game.candidates}
    assert luck == {"cat": 95, "cot": 80, "dog": 35, "hen": 35}


def test_a_risk_of_losing_costs_skill():
    game = Game(answers=FAMILY, guesses=[*FAMILY, "chomb"], limit=2)
    gamble = review(game, ["batch"]).turns[0]
    assert (gamble.best, gamble.skill) == ("chomb", 0)
    assert gamble.comment.startswith("A risky guess: the chance of losing was 50.0%, against 0.0%")


def test_a_wasted_guess_scores_nothing():
    useless, _, wasted, last = review(
        Game(words=FAMILY[:2]), ["zzzzz", "batch", "batch", "catch"]
    ).turns
    assert (useless.skill, useless.luck, useless.saved) == (0, 50, pytest.approx(1))
    assert useless.comment.startswith("This guess could not rule out any word")
    assert (wasted.skill, wasted.comment) == (0, "Only catch was left, so this guess was wasted.")
    assert (last.skill, last.luck) == (100, 50)


def test_an_ignored_clue_is_pointed_out(second_turn):
    careless, careful = review(second_turn, ["stare", "mount"]).turns
    assert careless.ignored == "it cannot contain 'a' (raise=.....)"
    assert careless.comment.startswith("A costly guess that could not win")
    assert careful.ignored is None


def test_unlisted_and_illegal_guesses_are_judged_too():
    game = Game(answers=FAMILY, guesses=[*FAMILY, "chomb"], mode="hard").after("latch=.GGGG")
    illegal = review(game, ["chomb", "match"]).turns[0]
    assert (illegal.skill, illegal.saved) == (100, 0)
    assert "hard mode does not allow it" in illegal.comment
    assert "not in the word list" in review(game, ["bmcxx", "match"]).turns[0].comment


def test_a_lost_game():
    game = Game(words=FAMILY, limit=2)
    result = review(game, "batch, catch", secret="match")
    assert not result.won
    assert [turn.after for turn in result.turns] == [3, 2]
    assert not review(game, FAMILY).won


def test_a_secret_outside_the_answer_list_widens_it():
    game = Game(answers=FAMILY[:2], guesses=FAMILY)
    result = review(game, ["batch", "match"])
    assert result.note.startswith("match is not on the answer list")
    assert [turn.before for turn in result.turns] == [4, 3]


def test_progress_reaches_the_end():
    seen = []
    review(Game(words=FAMILY), FAMILY[:2], progress=lambda *step: seen.append(step))
    assert seen == sorted(seen)
    assert seen[-1] == (3, 3)


@pytest.mark.parametrize(
    ("rules", "guesses", "secret", "cause"),
    [
        ({}, [], None, "needs 1 to"),
        ({}, ["batch", "catch"], "batch", "catch comes after the secret, batch"),
        ({}, ["batch", "zzzzz"], None, "not in the word list"),
        ({}, ["bat", "catch"], None, "3 letters"),
        ({"boards": 2}, ["batch"], None, "one board"),
        ({"absurd": True}, ["batch"], None, "Absurdle"),
    ],
)
def test_refusals(rules, guesses, secret, cause):
    with pytest.raises(TilewiseError, match=cause):
        review(Game(words=FAMILY, **rules), guesses, secret=secret)


@pytest.mark.parametrize("lists", [{}, {"answers": "original"}])
def test_an_opener_is_measured_as_the_table_measures_it(lists):
    game = Game(**lists)
    best, *others = suggest(game)
    rival = next(row for row in others if row.word == "crane")
    turn = review(game, ["crane"]).turns[0]
    assert turn.saved == pytest.approx(rival.expected_guesses - best.expected_guesses)
    assert turn.skill < 100


def test_only_a_proof_calls_a_guess_at_least_as_good():
    proved = review(Game(words=FAMILY), ["match"]).turns[0]
    assert proved.comment == ("At least as good as the bot's batch; you won, with a chance of 25%.")
    unproved = review(Game(words=FAMILY, limit=2), ["match"]).turns[0]
    assert unproved.comment.startswith("About as good as the bot's batch")
