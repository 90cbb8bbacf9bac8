"""The checker's compiled loops against the plain rules."""

import random
from array import array

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from plain_checker import PlainChecker
from small_games import small_game

from tilewise import Game
from tilewise._game.game import position_of
from tilewise._trees.certificate.format import Family
from tilewise._trees.certificate.puzzle import Puzzle, ids_of
from tilewise._trees.certificate.sweep import MOST_POSITIONS, Sweep
from tilewise._trees.certificate.table import NEVER

SEEDS = st.integers(0, 10**6)


def plainly(puzzle, state, turns):
    legal = [word for word, guess in puzzle.guess_ids.items() if puzzle.allows(state, guess)]
    return frozenset(puzzle.secrets[id_] for id_ in ids_of(state)), frozenset(legal), turns


def any_state(puzzle, chance, largest=30):
    count = chance.randint(1, min(largest, len(puzzle.secrets)))
    ids = sorted(chance.sample(range(len(puzzle.secrets)), count))
    legal = chance.getrandbits(len(puzzle.guesses))
    for id_ in ids:
        legal |= 1 << puzzle.guess_ids[puzzle.secrets[id_]]
    return array("H", ids).tobytes(), legal.to_bytes(len(puzzle.start[1]), "little")


def floors(plain, position):
    return {guess: min(plain.total(position, guess, {}), NEVER) for guess in plain.useful(position)}


@settings(max_examples=25)
@given(SEEDS)
def test_groups_marks_and_floors(seed):
    game = small_game(seed)
    puzzle, plain = Puzzle(position_of(game)), PlainChecker(game)
    table, (candidates, legal), turns = puzzle.table, puzzle.start, puzzle.turns
    assert plainly(puzzle, puzzle.start, turns) == plain.start
    assert table.floor(candidates, turns) == min(plain.floor(plain.start), NEVER)
    for word, guess in puzzle.guess_ids.items():
        assert {
            table.marks(guess, group): plainly(
                puzzle, puzzle.state_of(group, guess, legal), turns - 1
            )
            for group in table.groups(candidates, guess, 1)
        } == plain.after(plain.start, word)
        floor = min(plain.total(plain.start, word, {}), NEVER)
        assert table.floor_with(candidates, guess, turns) == floor


@settings(max_examples=25)
@given(SEEDS, st.integers(0, 9))
def test_late_costs(seed, turns):
    game = small_game(seed)
    puzzle, plain = Puzzle(position_of(game)), PlainChecker(game)
    state = any_state(puzzle, random.Random(seed))
    for family in (Family(word, place) for word in puzzle.secrets[:3] for place in (0, 1)):
        expected = plain.late_cost(plainly(puzzle, state, turns), family)
        assert puzzle.late_cost(state, family, turns) == min(expected, NEVER)


@pytest.mark.parametrize("portable", [False, True])
@settings(max_examples=15)
@given(SEEDS, st.integers(0, 4))
def test_a_sweep_finds_exactly_the_weak_guesses(portable, seed, turns):
    game, chance = small_game(seed), random.Random(seed)
    puzzle, plain = Puzzle(position_of(game)), PlainChecker(game)
    states = [any_state(puzzle, chance) for _ in range(4)]
    floors_of = {state: floors(plain, plainly(puzzle, state, turns)) for state in states}
    states = chance.choices(states, k=chance.choice([1, 70, MOST_POSITIONS]))
    bounds = [
        min(chance.choice([*floors_of[state].values(), 0, NEVER]) + chance.randint(0, 1), NEVER)
        for state in states
    ]
    with pytest.MonkeyPatch.context() as patch:
        if portable:
            patch.setenv("TILEWISE_PORTABLE", "1")
        sweep = Sweep(puzzle.table, states, bounds, turns)
        survey = Sweep(puzzle.table, states, [NEVER] * len(states), turns, lowering=True)
    for lane, (state, bound) in enumerate(zip(states, bounds, strict=True)):
        weak = {word for word, floor in floors_of[state].items() if floor < bound}
        assert {puzzle.guesses[guess] for guess in sweep.weak_guesses(lane)} == weak
        assert survey.bound(lane) == min(floors_of[state].values())


def test_a_sweep_counts_more_groups_than_a_byte_holds():
    game = Game(words=Game(length=11).candidates[:700], threads=1)
    puzzle = Puzzle(position_of(game))
    candidates = puzzle.start[0]
    least = min(puzzle.table.floor_with(candidates, guess, 6) for guess in range(700))
    assert least == 3 * 700 - 1 - max(len(game.split(word)) for word in game.candidates) < 1800
    sweep = Sweep(puzzle.table, [puzzle.start] * 2, [least, least + 1], 6)
    assert [bool(sweep.weak_guesses(lane)) for lane in range(2)] == [False, True]
