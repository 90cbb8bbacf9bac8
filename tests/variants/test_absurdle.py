from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_variants import absurd_lengths, adversary, random_lists

from tilewise import Game, Match, solve, suggest
from tilewise._advice.absurdle import shortest as absurdle
from tilewise._advice.absurdle.adversary import Adversary
from tilewise._advice.absurdle.shortest import adversary_marks
from tilewise._game.game import position_of
from tilewise._rules import MODES, SCORINGS

small_games = st.builds(
    lambda seed, length, weighted, **rules: Game(
        absurd=True,
        **random_lists(seed, length=length, letters="abcde"[: 8 - length], weighted=weighted),
        **rules,
    ),
    st.integers(0, 10_000),
    st.sampled_from([2, 3, 5, 6]),
    st.booleans(),
    mode=st.sampled_from(MODES),
    scoring=st.sampled_from(SCORINGS),
)


@pytest.mark.parametrize(
    ("pool", "guess", "marks"),
    [
        (["cloud", "react"], "crisp", "yy..."),  # Fewest greens, before fewest yellows.
        (["mucky", "hotly"], "chasm", ".y..."),  # Fewest yellows.
        (["bunch", "fjord"], "crisp", ".y..."),  # The smallest marks.
        (["cloud", "clout", "react"], "crisp", "G...."),  # Size, before all else.
        (["cloud"], "cloud", "GGGGG"),
    ],
)
def test_the_adversary_breaks_ties_by_rule(pool, guess, marks):
    assert adversary_marks(position_of(Game(absurd=True, answers=pool)), guess) == marks


def test_a_known_win_of_four():
    match = Match(Game(absurd=True))
    left = []
    for guess in ("agile", "snort", "dumpy", "chuck"):
        match.guess(guess)
        left.append(match.game.remaining)
    assert left[:3] == [263, 14, 1]
    assert match.won


@pytest.mark.parametrize("mode", MODES)
def test_four_is_proved_shortest_on_the_original_lists(mode):
    game = Game(absurd=True, guesses="original", mode=mode)
    played = solve(game)
    assert (len(played.guesses), played.proved) == (4, True)
    for clue in played.clues:
        assert game.refusal(clue.guess) is None
        assert adversary(clue.guess, game.candidates, "standard")[0] == clue.marks
        game = game.after(clue)
    assert game.won


@given(small_games)
def test_the_compiled_adversary_agrees_with_the_plain_one(game):
    kernel = Adversary(position_of(game).dictionary, game.mode)
    start = position_of(game).boards[0].ids.tobytes(), position_of(game).legal_ids().tobytes()
    for index, guess in enumerate(game.legal_guesses):
        marks, _ = adversary(guess, game.candidates, game.scoring)
        after = game.after((guess, marks))
        position = (
            position_of(after).boards[0].ids.tobytes(),
            position_of(after).legal_ids().tobytes(),
        )
        assert adversary_marks(position_of(game), guess) == marks
        assert kernel.outcomes(*start, array("i", [index])) == {position: index}


@settings(max_examples=150)
@given(small_games, st.integers(0, 2))
def test_every_length_agrees_with_brute_force(game, played):
    for guess in game.legal_guesses[:played]:
        if game.remaining > 1:
            game = game.after((guess, adversary_marks(position_of(game), guess)))
    rows = suggest(game, top=100)
    assert {row.word: row.expected_guesses for row in rows} == absurd_lengths(game)
    assert all(row.exact for row in rows)
    long_win = rows[0].expected_guesses > 3
    keys = [
        (row.expected_guesses, row.worst * long_win, not row.possible, row.word) for row in rows
    ]
    assert keys == sorted(keys)
    assert suggest(game, top=1) == rows[:1]


def test_long_words_are_separated_beyond_the_first_few():
    lists = random_lists(1, length=9, letters="abcdef", answers=70, guesses=400)
    game = Game(absurd=True, **lists)
    separators = {word for word in game.legal_guesses if len(game.split(word)) == 70}
    rows = suggest(game, top=len(separators) + 1)
    assert separators
    assert {row.word for row in rows if row.expected_guesses == 2} == separators
    position = position_of(game).boards[0].ids.tobytes(), position_of(game).legal_ids().tobytes()
    first = Adversary(position_of(game).dictionary, "normal").separator(*position)
    assert game.legal_guesses[first] == min(separators)


def test_a_list_of_look_alikes_needs_a_guess_for_each():
    words = [chr(0x4E00 + index) + "a" for index in range(300)]
    [row] = suggest(Game(absurd=True, words=words), top=1)
    assert (row.expected_guesses, row.exact) == (300, True)


def test_a_spent_budget_still_wins_but_claims_no_proof(monkeypatch):
    monkeypatch.setattr(absurdle, "WORK_BUDGET", 0)
    game = Game(absurd=True, guesses="original")
    rows = suggest(game, top=3)
    assert [row.expected_guesses is not None for row in rows] == [True, False, False]
    assert not any(row.exact for row in rows)
    played = solve(game)
    assert played.won
    assert not played.proved
    assert len(played.guesses) <= rows[0].expected_guesses
