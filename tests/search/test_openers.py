"""One yardstick for a first guess, and one order for a table."""

import pytest

from tilewise import Game, rate, suggest
from tilewise._advice import books
from tilewise._advice.plain import book, openers
from tilewise._advice.remarks import remarks
from tilewise._game.game import position_of

ORIGINAL = {"answers": "original", "guesses": "original"}
GAMES = [{}, {"mode": "hard"}, ORIGINAL, {"puzzle": 1800}, {"exclude": ["cigar"]}]


@pytest.mark.parametrize("familiar", [False, True])
@pytest.mark.parametrize("options", GAMES)
def test_the_table_and_a_single_word_have_one_figure(options, familiar):
    game = Game(familiar=familiar, **options)
    rows = suggest(game, top=20)
    for row in (rows[0], rows[9], rows[-1]):
        assert rate(game, row.word) == row == rate(Game(**options), row.word)


@pytest.mark.parametrize(
    ("mode", "word", "total"),
    [
        *(("normal", *each) for each in (("salet", 7920), ("crane", 7930), ("raise", 8014))),
        *(("normal", *each) for each in (("audio", 8404), ("stare", 7974))),
        *(("hard", *each) for each in (("salet", 8122), ("reast", 8134), ("adieu", 8592))),
    ],
)
def test_the_figure_is_within_a_hundredth_of_the_proved_one(mode, word, total):
    game = Game(mode=mode, **ORIGINAL)
    position = position_of(game)
    searched = openers.rate(position.lexicon, position.rules, word)
    for figure in (rate(game, word).expected_guesses, searched.expected_guesses):
        assert -1e-6 <= figure - total / 2315 < 0.01


def test_the_allowance_for_obscure_words_fits_the_whole_tree():
    for mode in ("normal", "hard"):
        position = position_of(Game(mode=mode))
        played = book.look_up(position)[0]
        estimated = openers.rate(position.lexicon, position.rules, played.word)
        assert estimated.expected_guesses == pytest.approx(played.expected_guesses, abs=0.01)


def test_a_long_table_of_openers_keeps_one_order():
    rows = suggest(Game(answers="original"), top=100)
    figures = [row.expected_guesses for row in rows]
    assert figures == sorted(figures)
    assert {"least", "prate"} <= {row.word for row in rows[:30]}


@pytest.mark.parametrize(
    ("options", "clues"), [({"puzzle": 1800}, []), ({"answers": "original"}, ["fuzzy=....."])]
)
def test_a_table_longer_than_the_usual_search_keeps_one_order(options, clues):
    game = Game(**options).after(*clues)
    rows = suggest(game, top=30)
    figures = [row.expected_guesses for row in rows[1:]]
    assert figures == sorted(figures)
    assert rows[0] == suggest(game, top=1)[0]


def test_rows_past_the_limit_are_said_to_be_unsearched():
    game = Game()
    assert "after row 100 were not searched" in remarks(game, suggest(game, top=101))[0]


@pytest.mark.parametrize("day", [0, 89, 1716, 2015, 20_000])
def test_a_day_borrows_its_openers_only_from_earlier_days_and_says_so(day):
    game = Game(puzzle=day)
    entry = book.entry_of(position_of(game))
    assert entry.puzzle <= day
    assert bool(remarks(game, suggest(game))) == (entry.puzzle < day)


def test_the_daily_book_is_for_the_present_weights():
    daily = [each for each in books.entries().items() if each[1].puzzle is not None]
    for key, entry in daily[::10] + daily[-2:]:
        if key.endswith("normal standard 6"):
            position = position_of(Game(puzzle=entry.puzzle))
            assert books.key(position) == key, "run: python scripts/build_book.py daily"
            word, figure = entry.openers[0][:2]
            fresh = openers.rate(position.lexicon, position.rules, word)
            assert fresh.expected_guesses == pytest.approx(figure, abs=0.002)


@pytest.mark.parametrize("options", [{}, {"mode": "hard"}, ORIGINAL, {"words": "primel"}])
def test_the_books_estimates_are_the_yardsticks(options):
    position = position_of(Game(**options))
    for row in book.look_up(position)[-2:]:
        fresh = openers.rate(position.lexicon, position.rules, row.word)
        assert fresh.expected_guesses == pytest.approx(row.expected_guesses, abs=0.002)
