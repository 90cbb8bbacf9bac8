import pytest

from tilewise import Game, rate, suggest

ORIGINAL = Game(answers="original", guesses="original")


def figures(row):
    return row.word, round(row.average, 3), row.worst


def test_openers_by_blend():
    rows = suggest(ORIGINAL, by="blend", top=3)
    assert list(map(figures, rows)) == [
        ("raise", 61.001, 168),
        ("raile", 61.331, 173),
        ("arise", 63.726, 168),
    ]
    assert rows[0].worst_marks == "....."


@pytest.mark.parametrize(
    ("by", "first"), [("average", ("could", 6.274, 15)), ("blend", ("bludy", 6.667, 13))]
)
def test_second_guesses(by, first):
    assert figures(suggest(ORIGINAL.after("raise=....."), by=by)[0]) == first


@pytest.mark.parametrize("pair", [("stair clone", 4.503, 16), ("carse doilt", 4.296, 17)])
def test_blind_pairs(pair):
    assert figures(rate(ORIGINAL, *pair[0].split())) == pair


def test_the_commonest_words():
    game = Game(common=5000, guesses="original")
    first = suggest(game, by="blend")[0]
    assert first.word == "soare"
    assert 1 - first.average / 5000 == pytest.approx(0.978, abs=0.002)
    assert 1 - first.worst / 5000 == pytest.approx(0.946, abs=0.002)
    assert "linty" in [row.word for row in suggest(game.after("soare=..y.."), by="blend", top=3)]


def test_a_win_is_never_shown_as_the_worst_case_of_several():
    assert suggest(Game(words=["cat", "cot"]), by="worst")[0].worst_marks == "G.G"
