"""Bundled languages, refused words and given letters in the terminal."""

import pytest


def test_json_has_typed_words_and_the_table_true_spellings(cli):
    line = "suggest --language fr --like eli.e --top 3"
    assert "elire" in [row["word"] for row in cli(line, "--json").json["suggestions"]]
    assert "élire" in cli(line).out


def test_dutch_marks_have_a_place_for_i_and_one_for_j(cli):
    result = cli("candidates --language nl --notation letters", "blijf=.LIJ.")
    assert "slijm" in result.out.split()


def test_refused_sets_the_advised_word_aside(cli, family):
    assert "climb is set aside" in (out := cli(f"assist {family}", typed="refused\n").out)
    assert "climb" not in out.partition("set aside")[2]
    assert "climb" in cli(f"assist {family}", typed="refused\nundo\n").last_turn


@pytest.mark.parametrize("typed", ["refused hatch\n", "hatch\nrefused\n", "refused hatch\nnew\n"])
def test_refused_takes_a_named_or_a_typed_word_and_outlasts_the_game(cli, family, typed):
    turn = cli(f"assist {family}", typed=typed).last_turn
    assert "4 candidates" in turn
    assert "hatch" not in turn.partition("4 candidates")[2]


def test_refused_spoils_nothing(cli, family):
    assert "name the word" in cli(f"assist {family} --no-spoilers", typed="refused\n").last_turn


def test_like_and_refused_mean_the_same_in_every_command(cli, family):
    options = f"{family} --like [^bc]a... --refused latch"
    assert cli(f"candidates {options}").out.split() == ["hatch", "match"]
    advised = cli(f"suggest {options} --json").json["suggestions"]
    assert [row["word"] for row in advised] == ["hatch", "match"]
    assert cli(f"solve match {options} --json").json["games"][0]["guesses"] == ["hatch", "match"]
    assert cli(f"review hatch match {options} --json").json["turns"][0]["before"] == 2
    assert "letter 1 cannot be 'b'" in cli(f"play {options}", typed="batch\n").out
