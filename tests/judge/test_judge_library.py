import pytest

from tilewise import Judge, TilewiseError


@pytest.fixture
def judge():
    judge = Judge(3, ["aab", "aba", "bba", "Abb", "aba"])
    judge.start("aba", 2)
    return judge


def test_a_lost_game(judge):
    assert judge.candidates() == ["Abb", "aab", "aba", "bba"]
    assert (judge.guess("zzz"), judge.attempts_left) == (None, 2)
    assert (judge.guess("bba"), judge.count()) == ("/++", 1)
    judge.add(iter(["_ba", "cab"]))
    assert (judge.count(), judge.candidates()) == (2, ["_ba", "aba"])
    assert (judge.guess("aab"), judge.attempts_left) == ("+||", 0)
    with pytest.raises(TilewiseError, match="outside a game"):
        judge.guess("aba")


def test_a_win_ends_the_game_and_keeps_the_candidates(judge):
    assert (judge.guess("aba"), judge.attempts_left, judge.count()) == ("+++", 0, 4)


def test_an_empty_dictionary():
    assert (Judge(5).count(), Judge(5).candidates()) == (0, [])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda judge: judge.add(["xba", "ab"]), "'ab' has length 2; the word length is 3"),
        (lambda judge: judge.add(["xba", "aé"]), "'é' at position 2"),
        (lambda judge: judge.add(["a\ud800b"]), "at position 2"),
        (lambda judge: judge.add([b"xba"]), "must be a string"),
        (lambda judge: judge.add("xba"), "not a string"),
        (lambda judge: judge.guess(""), "has length 0"),
        (lambda judge: judge.start("zzz", 3), "not in the dictionary"),
        (lambda judge: judge.start("aab", 0), "attempts must be"),
        (lambda judge: Judge(0), "length must be"),
        (lambda judge: Judge(10**30), "length must be"),
    ],
)
def test_a_refused_call_changes_nothing(judge, call, message):
    judge.guess("bba")
    with pytest.raises(TilewiseError, match=message):
        call(judge)
    assert (judge.candidates(), judge.attempts_left) == (["aba"], 1)
