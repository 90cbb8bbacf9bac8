import pytest

from tilewise import Game, rate, suggest


def figures(suggestion):
    return suggestion.word, round(suggestion.average, 3), suggestion.worst


def test_openers_by_blend(original):
    assert list(map(figures, suggest(original, by="blend", top=3))) == [
        ("raise", 61.001, 168),
        ("raile", 61.331, 173),
        ("arise", 63.726, 168),
    ]


@pytest.mark.parametrize(
    ("by", "first"), [("average", ("could", 6.274, 15)), ("blend", ("bludy", 6.667, 13))]
)
def test_second_guesses(original, by, first):
    assert figures(suggest(original.after("raise=....."), by=by)[0]) == first


@pytest.mark.parametrize("pair", [("stair clone", 4.503, 16), ("carse doilt", 4.296, 17)])
def test_blind_pairs(original, pair):
    rating = rate(original, *pair[0].upper().split())
    assert figures(rating) == pair
    assert rating.expected_guesses is None


def test_best_lists_as_many_distinct_legal_words_as_asked():
    game = Game(answers="original", mode="hard").after("raise=.....")
    suggestions = suggest(game, top=200)
    words = {suggestion.word for suggestion in suggestions}
    assert len(words) == 200
    assert words <= set(game.legal_guesses)
    assert suggestions[0].expected_guesses == rate(game, suggestions[0].word).expected_guesses


def test_a_short_list_gives_what_it_has():
    suggestions = suggest(Game(words=["cat", "dog"]), top=10)
    assert [(s.word, s.expected_guesses) for s in suggestions] == [("cat", 1.5), ("dog", 1.5)]


def test_any_word_can_be_rated(original):
    rating = rate(original.after("raise=.y.y.", "chant=..Gy."), "zzzzz")
    assert (rating.possible, rating.worst, rating.expected_guesses) == (False, 2, 2.5)


def test_several_boards_have_figures_for_each():
    game = Game(answers="original", boards=2).after("crane=GGGGG,.....")
    first = suggest(game, top=1)[0]
    assert first.boards[0] is None
    assert first.boards[1].worst == rate(game, first.word).boards[1].worst


def test_absurdle_shows_the_length_of_the_win():
    game = Game(absurd=True, guesses="original").after("agile=.....")
    [first] = suggest(game, top=1)
    assert (first.expected_guesses, first.exact) == (3, True)
