"""The weights of a daily puzzle."""

from math import log2
from statistics import fmean
from zlib import crc32

import pytest

from tilewise import Game, TilewiseError, solve
from tilewise._game.frontend import lexicon_of
from tilewise._words.daily import known_answers, past_answers, weighed
from tilewise._words.daily.dates import date_of
from tilewise._words.daily.known import gathered

PAST = [past_answers()[day] for day in range(1993)]  # Up to the first missing day.
END = max(past_answers()) + 1
ORIGINAL = set(Game(answers="original").candidates)


def chances(**options):
    return Game(**options).boards[0].chances


def share(words, of):
    return sum(map(of.__getitem__, set(words)))


@pytest.mark.parametrize("day", [0, 1, 700, 1689, 1946])
def test_no_answer_of_the_day_or_later_changes_its_weights(day):
    changed = dict(enumerate(["fuzzy", "crane", "qajaq"] * 50, day))
    game, same = Game(puzzle=day), Game(puzzle=day, past=changed)
    assert game == same
    assert lexicon_of(game).day == lexicon_of(same).day
    assert set(lexicon_of(game).day.used) == set(PAST[:day])
    assert Game(puzzle=day + 1) != Game(puzzle=day + 1, past=changed)


@pytest.mark.parametrize("day", [0, 1, 1716, 2500, "2099-12-31"])
def test_every_word_keeps_a_chance(day):
    lexicon = lexicon_of(Game(puzzle=day))
    assert sorted(lexicon.secrets) == list(lexicon.guesses)
    pairs = list(zip(lexicon.weights, lexicon.secrets, strict=True))
    assert pairs == sorted(pairs, key=lambda pair: (-pair[0], pair[1]))
    assert lexicon.weights[-1] >= 1
    assert lexicon.weights[0] < sum(lexicon.weights) / 50


def test_the_weights_are_the_same_on_every_machine():
    lexicon = lexicon_of(Game(puzzle=1900))
    assert crc32(repr((lexicon.secrets, lexicon.weights)).encode()) == 0xF663876


def test_the_weights_foresee_real_answers_better_than_the_fixed_ones():
    days, fixed = range(1689, 1947, 8), chances()
    assert fmean(log2(chances(puzzle=day)[PAST[day]] / fixed[PAST[day]]) for day in days) > 1


def test_the_weights_follow_a_change_of_habit():
    before, after = chances(puzzle=1688), chances(puzzle=1900)
    assert share(PAST[:1688], before) < 0.002
    assert 0.05 < share(PAST[:1900], after) < 0.2
    assert share(PAST[:200], after) > share(PAST[200:1900], after)

    plurals = [word for word in Game().candidates if word[-1] == "s" and word not in ORIGINAL]
    invented = dict(enumerate(plurals[:60], 1947))
    later = chances(puzzle=2007, past=invented)
    assert share(plurals[60:], later) > 5 * share(plurals[60:], chances(puzzle=1947))

    repeated = dict(enumerate(PAST[1000:1040], 1947))
    later = chances(puzzle=1987, past=repeated)
    assert share(PAST[1040:1100], later) > share(PAST[:60], later)


def test_a_history_that_uses_every_original_answer_still_works():
    rest = sorted(ORIGINAL.difference(PAST))
    game = Game(puzzle=END + len(rest) + 5, past=dict(enumerate(rest, END)))
    assert solve(game, "biker").won


def test_an_old_history_is_allowed_for():
    unused = ORIGINAL.difference(past_answers().values())
    shares = [share(unused, chances(puzzle=END + gap)) for gap in (0, 300, 1000)]
    assert shares[0] > shares[1] > 2 * shares[2]


def test_only_a_stale_history_is_mentioned_and_in_the_same_words_each_day():
    notes = [lexicon_of(Game(puzzle=END + gap)).day.note for gap in (0, 20, 60, 61)]
    assert notes[:2] == [None, None]
    assert notes[2] == notes[3]
    assert f"end on {date_of(END - 1)}" in notes[2]
    assert "gaps" in lexicon_of(Game(puzzle=END + 60, past={END + 59: "biker"})).day.note


def test_a_file_beats_fetched_answers_and_any_known_answer_beats_a_played_one():
    fetched = {0: "fuzzy", END: "jazzy", END + 1: "dizzy"}
    played = {1: "fuzzy", END + 1: "fizzy", END + 2: "tizzy", END + 3: "qqqqq"}
    past = gathered({END: "biker"}, fetched=fetched, played=played)
    used = lexicon_of(Game(puzzle=END + 5, past=past)).day.used
    expected = {END: "biker", END + 1: "dizzy", END + 2: "tizzy"}
    assert used == lexicon_of(Game(puzzle=END + 5, past=expected)).day.used
    assert END + 2 not in known_answers(past)


def test_a_used_word_has_its_latest_date():
    assert lexicon_of(Game(puzzle=1689)).day.used["cigar"] == "2021-06-19"
    assert lexicon_of(Game(puzzle=1690)).day.used["cigar"] == "2026-02-02"


def test_past_replaces_only_the_days_that_it_names(tmp_path):
    file = tmp_path / "past.csv"
    file.write_bytes("word;date\r\nbiker;20.06.2021\r\n".encode("utf-16"))
    known = weighed(lexicon_of(Game()), 3, {0: "cigar", 1: "biker", 2: "sissy"})
    assert lexicon_of(Game(puzzle=3, past=file)).content == known.content


def test_excluded_words_stay_out_until_they_are_readmitted():
    game = Game(puzzle=1800, exclude=["began"])
    assert set(Game().candidates).difference(game.candidates) == {"began"}
    assert lexicon_of(game).readmitted().content == lexicon_of(Game(puzzle=1800)).content


@pytest.mark.parametrize(
    "lists",
    [
        *({"answers": name} for name in ("original", "nyt", ["crane", "slate"])),
        *({"guesses": "original"}, {"common": 500}, {"length": 6}, {"words": "primel"}),
    ],
)
def test_other_lists_are_refused(lists):
    with pytest.raises(TilewiseError, match="default five-letter lists"):
        Game(puzzle=1800, **lists)
