"""The list options, alone and together."""

import pytest

from tilewise._util.errors import TilewiseError
from tilewise._words import load_lexicon, read_words

MIXED = ["cat", "dog", "crane", "slate", "banana"]


def sizes(lexicon):
    return len(lexicon.secrets), len(lexicon.guesses), len(set(lexicon.weights)) > 1


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (14855, 14855, True)),
        ({"answers": "original"}, (2315, 14855, False)),
        ({"answers": "original", "guesses": "original"}, (2315, 12972, False)),
        ({"guesses": "original"}, (12972, 12972, True)),
        ({"guesses": ["crane", "slate"]}, (2, 2, False)),
        ({"answers": ["crane", "slate"]}, (2, 14855, False)),
        ({"answers": {"crane": 2, "slate": 1}}, (2, 14855, True)),
        ({"answers": ["crane", "zzzzz"]}, (2, 2, False)),
        ({"answers": ["banana", "cherry"]}, (2, 20000, False)),
        ({"answers": ["cat", "dog"]}, (2, 2, False)),
        ({"answers": ["crane", "zzzzz"], "guesses": "original"}, (2, 12973, False)),
        ({"answers": "original", "guesses": ["zzzzz"]}, (2315, 2316, False)),
        ({"answers": ["cow"], "guesses": MIXED}, (1, 3, False)),
        ({"answers": MIXED, "guesses": ["cow"]}, (2, 3, False)),
        ({"words": MIXED}, (2, 2, False)),
        ({"words": MIXED, "length": 6}, (1, 1, False)),
        ({"common": 5000}, (5000, 14855, False)),
        ({"common": 5000, "guesses": "original"}, (5000, 12972, False)),
        ({"common": 99999}, (14855, 14855, False)),
        ({"common": 10, "length": 7}, (10, 20000, False)),
        ({"exclude": "original"}, (12540, 14855, True)),
        ({"exclude": b""}, (14855, 14855, True)),
        ({"answers": "original", "exclude": MIXED}, (2313, 14855, False)),
    ],
)
def test_which_words_the_options_choose(options, expected):
    lexicon = load_lexicon(**options)
    assert sizes(lexicon) == expected
    for each in filter(None, (lexicon, lexicon.widened())):
        ranked = [(-weight, word) for weight, word in zip(each.weights, each.secrets, strict=True)]
        assert ranked == sorted(ranked)
        assert list(each.guesses) == sorted({*lexicon.guesses, *each.secrets})
        assert 1 <= each.likely <= len(each.secrets)
        assert each.weights[0] != each.weights[-1] or each.weights[0] == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": MIXED, "answers": "original"}, "--words gives both"),
        ({"words": MIXED, "guesses": "nyt"}, "--words gives both"),
        ({"common": 10, "answers": "original"}, "--common chooses"),
        ({"common": 0}, "at least 1"),
        ({"common": 1, "words": ["perro", "cañon", "señor"]}, "needs frequencies"),
        ({"answers": "original", "length": 6}, "have 5 letters, not 6"),
        ({"answers": ["banana"], "guesses": "nyt"}, "have 5 letters, not 6"),
        ({"answers": "orignal"}, r"nor a bundled list \(original, nyt,"),
        ({"length": 3}, "4 to 11 letters"),
        ({"length": 16}, "from 2 to 15"),
        ({"language": "es", "answers": "original"}, "are English"),
        ({"language": "xx", "words": MIXED}, "language must be one of"),
        ({"words": ["crane"], "exclude": ["CRANE"]}, "leaves no possible secret"),
        ({"words": []}, "empty"),
        ({"words": 5}, "a word list must be"),
        ({"words": ["crane", None]}, "item 2 must be text"),
        ({"words": {"crane": -1}}, "'crane': its weight is negative"),
        ({"words": {"crane": float("nan")}}, "not a finite number"),
        ({"words": {"crane": "5"}}, "not a number"),
    ],
)
def test_bad_or_conflicting_options_are_explained(options, cause):
    with pytest.raises(TilewiseError, match=cause):
        load_lexicon(**options)


def test_common_takes_the_most_frequent_words():
    assert load_lexicon(common=3).secrets == ("about", "their", "there")
    assert load_lexicon(words=["aahed", "about", "crane"], common=2).secrets == ("about", "crane")
    assert load_lexicon(words={"aahed": 9, "about": 1}, common=1).secrets == ("aahed",)


def test_bundled_lexicons_are_built_once():
    assert load_lexicon() is load_lexicon(guesses="nyt", length=5)
    assert load_lexicon(answers="original").widened() is load_lexicon()
    assert load_lexicon(common=5000).widened() is load_lexicon()
    assert load_lexicon().widened() is None


def test_widening_keeps_exclusions_and_unlisted_answers():
    lexicon = load_lexicon(answers=["zzzzz", "crane"], guesses="nyt", exclude=["slate"])
    wide = lexicon.widened()
    assert set(wide.guesses) - set(wide.secrets) == {"slate"}
    assert "zzzzz" in wide.secrets
    assert wide is lexicon.widened()
    assert wide.widened() is None


def test_the_description_names_the_lists():
    assert load_lexicon().description == "14,855 nyt words, weighted"
    assert load_lexicon(answers="original", exclude=["crane"]).description == (
        "2,315 original answers, 14,855 nyt guesses, 1 excluded"
    )


def test_an_iterable_is_read_once_and_its_bad_items_are_reported():
    words, warnings = read_words(iter(["Slate\n", "ab1de", "", "crane"]), length=5)
    assert words == ("crane", "slate")
    assert warnings == ("the list, item 2: skipped 'ab1de': '1' is not a letter",)
