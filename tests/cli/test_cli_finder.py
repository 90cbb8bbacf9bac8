import re

import pytest

from tilewise import Game


@pytest.mark.parametrize(
    ("options", "pattern"),
    [
        ("--like ..a.. --with st --without eo", r"(?=.*s)(?=.*t)(?!.*[eo])..a"),
        ("--like S?A_E", "s.a.e"),
        ("--with ee", r".*e.*e"),
        ("--with 'z, z' --without a,i", r"(?!.*[ai]).*z.*z"),
    ],
)
def test_it_finds_what_a_regular_expression_finds(cli, options, pattern):
    expected = [word for word in Game().candidates if re.match(pattern, word)]
    result = cli(f"candidates {options} --json").json
    assert result["words"] == expected != []
    assert result["remaining"] == len(expected)


def test_it_narrows_the_clues_of_each_board(cli):
    assert cli("candidates -s raise=.y.y. chant=..Gy. --with w").out == "spawn\n"
    boards = cli("candidates -s --boards 2 raise=.y.y.,..... --like ny... --json").json["boards"]
    assert [board["words"] for board in boards] == [[], ["nylon", "nymph"]]


def test_the_pattern_gives_the_length(cli):
    assert "planet" in cli("candidates --like pl.n.t").out.split()


def test_it_follows_the_tiles(cli, write):
    write("nl.txt", "radijs rijden")
    assert cli("candidates --words nl.txt --language nl --like .ij...").out == "rijden\n"
    assert cli("candidates --words mini-nerdle --like 9*.=8. --without 2").out == "9*9=81\n"


def test_repeated_options_add_up(cli):
    repeated = cli("candidates -s --like ..a.. --with s --with t --without e --without o")
    assert repeated == cli("candidates -s --like ..a.. --with st --without eo")


def test_finding_nothing_is_a_true_no(cli):
    result = cli("candidates --like zzz.z")
    assert (result.status, result.out) == (1, "")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-s --like ..a.", "has 4 places, but the words have 5"),
        ("--like ..1..", "--like cannot take '1'"),
        ("--with st --without et", "'t' is in both --with and --without"),
        ("--with s!", "--with cannot take '!'"),
    ],
)
def test_bad_requests(cli, options, cause):
    result = cli(f"candidates {options}")
    assert result.status == 2
    assert cause in result.err
