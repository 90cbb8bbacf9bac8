"""Every tree under records/ is valid, and has the figure that its page states."""

from pathlib import Path

import pytest

from tilewise import Game, optimal, verify

FOLDER = Path(__file__).parents[2] / "records"
ORIGINAL = Game(words="original").candidates  # As a plain list, they are equally likely.
RECORDS = {
    "primel.txt": ({"words": "primel"}, "28,858"),
    "mini-nerdle.txt": ({"words": "mini-nerdle"}, "544"),
    "nerdle.txt": ({"words": "nerdle"}, "53,512"),
    "all-12972.txt": ({"words": ORIGINAL}, "52,896"),
    "all-14855.txt": ({"answers": "nyt"}, "61,582"),
    "all-14855-weighted.txt": ({}, "3.5584"),
    "all-14855-hard.txt": ({"answers": "nyt", "mode": "hard", "limit": 8}, "67,829"),
}


def test_every_tree_is_listed():
    assert {file.name for file in FOLDER.glob("*.txt")} == set(RECORDS)


@pytest.mark.parametrize("name", RECORDS)
def test_a_tree_is_valid_and_as_good_as_stated(name):
    options, figure = RECORDS[name]
    verdict = verify(Game(**options), FOLDER / name)
    assert verdict.valid
    assert figure in (f"{verdict.report.total:,}", f"{verdict.report.weighted_mean:.4f}")
    page = (FOLDER / "README.md").read_text("utf-8").splitlines()
    assert any(f"]({name})" in row and figure in row for row in page)


def test_mini_nerdle_is_certified(tmp_path):
    game = Game(words="mini-nerdle")
    optimal(game, certificate=tmp_path / "proof")
    verdict = verify(game, FOLDER / "mini-nerdle.txt", certificate=tmp_path / "proof")
    assert verdict.certified == "optimal"
