import json
import pickle

import pytest

from tilewise import Game, TilewiseError, history, rate, review, solve, suggest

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
    assert gamble.best == "chomb"
    assert gamble.skill < 20
    assert gamble.comment.startswith("A risky guess: the chance of losing was 50%, against 0%")


def test_a_wasted_guess_scores_nothing():
    useless, _, wasted, last = review(
        Game(words=FAMILY[:2]), ["zzzzz", "batch", "batch", "catch"]
    ).turns
    assert (useless.skill, useless.luck, useless.saved) == (0, 50, pytest.approx(1))
    assert useless.comment.startswith("This guess could not rule out any word")
    assert wasted.skill == 0
    assert wasted.comment.startswith("Only CATCH was left, so this guess was wasted.")
    assert (last.skill, last.luck) == (100, 50)


def test_an_ignored_clue_is_pointed_out(second_turn):
    careless, careful = review(second_turn, ["stare", "mount"]).turns
    assert careless.ignored == "it cannot contain 'a' (raise=.....)"
    assert (careless.kind, careful.kind, careful.ignored) == ("slip", "try", None)
    assert "STARE could not win, since guess 1 had ruled out a." in careless.comment


@pytest.mark.parametrize(
    ("guesses", "secret", "kind"),
    [
        ("crane pilot", "logon", "test"),
        ("audio stern", "mince", "test"),
        ("crane light flame", "tight", "test"),  # A poor one, but it drops four greens.
        ("crane light night", "tight", "slip"),  # The n was grey.
        ("crane plant slant", "giant", "slip"),  # So was the l.
        ("stare cloud doubt", "about", "slip"),  # And the d; the a is left out.
    ],
)
def test_a_test_word_is_told_from_a_slip(short_list, guesses, secret, kind):
    turn = review(short_list, guesses, secret=secret).turns[-1]
    assert (turn.kind, turn.ignored is not None) == (kind, kind == "slip")
    assert "=" not in turn.comment


def test_skill_has_no_cliff():
    turns = review(Game(mode="hard"), "slate shake shame shape shade shave").turns
    assert 30 <= turns[1].skill <= 70
    assert "shade, shame, shape, share and shave with all but one tile green" in turns[1].lesson


def test_a_past_answer_is_mentioned_but_not_blamed():
    clues = "adieu=y..y.", "grace=..y.G", "salve=.Gy.G"
    dated, undated = (
        review(Game(puzzle=day).after(*clues), "maple fable").turns[0] for day in (1657, None)
    )
    assert (dated.skill, dated.lesson) == (undated.skill, undated.lesson)
    assert "MAPLE had been the answer on 202" in dated.comment


@pytest.mark.parametrize(("mode", "secret"), [("normal", "snafu"), ("hard", "water")])
def test_following_the_days_advice_scores_well(mode, secret):
    game = Game(puzzle="2026-12-29", familiar=True, mode=mode)
    assert review(game, solve(game, secret).guesses).skill >= 95


def test_the_one_lesson_is_that_of_the_key_turn_and_is_said_once():
    result = review(Game(answers=FAMILY, guesses=[*FAMILY, "chomb"]), FAMILY)
    assert result.turns[result.key_turn].lesson.startswith(result.lesson)
    assert "-atch" in result.lesson
    assert "tests" not in result.summary
    assert result.verdict == "You found match in 4 guesses."
    assert review(Game(words=FAMILY), ["batch"]).lesson is None


def test_what_is_shared_holds_only_figures():
    game = Game(words=FAMILY, limit=2, mode="hard")
    assert review(game, "hatch match").share == (
        "tilewise review: 2/2*, the bot X/2\nSkill 100 (100, 100)\nLuck 60 (38, 83)"
    )


def test_obscure_words_count_for_little_in_luck():
    game = Game(words={"cat": 100, "bat": 100, "hat": 100, "cog": 100, "con": 1, "cow": 1})
    luck = {word: review(game, ["cat"], secret=word).turns[0].luck for word in ("bat", "cog")}
    assert luck["cog"] > luck["bat"]


def test_the_whole_game_has_one_skill_one_luck_and_one_key_turn(short_list):
    result = review(short_list, "crane light might sight tight")
    chosen = [turn for turn in result.turns if turn.before > 1]
    assert result.skill == round(sum(turn.skill for turn in chosen) / len(chosen))
    assert result.luck == round(sum(turn.luck for turn in chosen) / len(chosen))
    key = result.turns[result.key_turn]
    assert key.skill == min(turn.skill for turn in result.turns)
    assert result.summary.startswith(f"Guess {result.key_turn + 1}, {key.guess.upper()}, mattered")


def test_a_review_is_short_to_print_and_coloured_in_a_notebook():
    result = review(Game(words=["cat", "cot"]), ["cat", "cot"])
    assert repr(result) == "<Review: cot won in 2; skill 100, luck 25>"
    assert result._repr_html_().count('title="green"') == 5
    assert pickle.loads(pickle.dumps(result)) == result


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
    assert result.finished


def test_a_game_is_won_lost_or_unfinished_and_never_two_of_them():
    unfinished = review(Game(words=FAMILY), ["batch"], secret="match")
    assert (unfinished.won, unfinished.finished) == (False, False)
    assert "unfinished" in repr(unfinished)
    late = review(Game(words=FAMILY, limit=2), FAMILY)
    assert (late.won, late.finished) == (False, True)
    assert "after the last allowed guess" in late.turns[-1].comment
    assert " won" not in late.summary + late.turns[-1].comment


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
        ({"boards": 2}, ["batch"], None, "name the 2 secrets"),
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
    assert proved.comment == (
        "At least as good as the bot's BATCH. You found it, with a chance of 25%."
    )
    unproved = review(Game(words=FAMILY, limit=2), ["match"]).turns[0]
    assert unproved.comment.startswith("About as good as the bot's BATCH")


@pytest.mark.parametrize("options", [{}, {"mode": "hard"}])
def test_every_turn_is_measured_as_a_single_word_is_rated(options):
    game = Game(**options)
    for turn in review(game, "stare cloud fluke").turns:
        [best] = suggest(game, top=1)
        behind = rate(game, turn.guess).expected_guesses - best.expected_guesses
        assert (turn.best, turn.saved) == (best.word, pytest.approx(max(0, behind), abs=0.02))
        game = game.after((turn.guess, turn.marks))


def test_a_rearranged_equation_wins_as_in_nerdle():
    game = Game(words="mini-nerdle")
    result = review(game, ["12-5=7", "9*4=36"], secret="4*9=36")
    assert (result.won, result.turns[-1].marks) == (True, "GGGGGG")
    assert history(game, b"12-5=7 9*4=36 =4*9=36").histogram == {2: 1}


def test_given_letters_and_refused_words_bind_the_bot():
    game = Game(puzzle=1716, like="f....", refused=["flake"], familiar=True)
    result = review(game, "faint fluke")
    bots = [*result.bot.guesses, *(turn.best for turn in result.turns)]
    assert all(word.startswith("f") and word != "flake" for word in bots)
    assert result.turns[0].before == game.remaining
