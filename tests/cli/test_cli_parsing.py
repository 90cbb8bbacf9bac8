import re
from pathlib import Path

import pytest

import tilewise
from tilewise._advice import ranking as _ranking
from tilewise._cli import grammar
from tilewise._cli.grammar import COMMANDS
from tilewise._cli.parsing import name_command, parse
from tilewise._cli.request import Request
from tilewise._play import strategy as _strategy

OPTIONS = {option for command in COMMANDS.values() for option in command.options}


def test_options_and_operands_mix_and_may_be_spelt_in_the_usual_ways():
    line = "-sc 500 suggest raise=..... --top 3 could=..... --by=BLEND --tiles -+ -- -x=y"
    request = parse(line.split())
    assert request.operands == ["raise=.....", "could=.....", "-x=y"]
    assert (request.command, request.solutions, request.common) == ("suggest", True, 500)
    assert (request.top, request.by, request.tiles, request.hard) == (3, "blend", "-+", False)


def test_a_value_may_be_given_twice_only_if_none_is_dropped():
    assert parse(["solve", "--opener", "a", "--opener", "b"]).openers == ("a", "b")
    assert parse(["solve", "--seed", "1", "--seed", "1"]).seed == 1


def test_the_grammar_is_in_step_with_the_library_the_defaults_and_the_manual():
    assert grammar.ORDERS == _ranking.ORDERS
    assert set(grammar.STRATEGIES) == set(_strategy.STRATEGIES)
    assert {option.name for option in OPTIONS} <= vars(Request).keys()
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    names = [*COMMANDS, *(flag for option in OPTIONS for flag in option.flags)]
    assert [name for name in names if f"`{name}" not in manual] == []


@pytest.mark.parametrize(
    ("line", "name", "rest"),
    [
        ("", "assist", ""),
        ("-s -h raise=.....", "assist", "-s -h raise=....."),
        ("-s suggest --json", "suggest", "-s --json"),
        ("--words play", "assist", "--words play"),
        ("-sc 500 solve play", "solve", "-sc 500 play"),
        ("help play", "play", "--help"),
    ],
)
def test_naming_the_command(line, name, rest):
    assert name_command(line.split()) == (name, rest.split())


@pytest.mark.parametrize(
    ("text", "size"),
    [("512M", 2**29), ("2GB", 2**31), ("1.5 GiB", 3 * 2**29), ("64k", 2**16), ("1000", 1000)],
)
def test_sizes(text, size):
    assert grammar.size(text) == size


@pytest.mark.parametrize("line", ["--help", "help", "-s --help"])
def test_help_lists_every_command_within_80_columns(cli, line):
    result = cli(line)
    assert result.status == 0
    assert all(f"\n  {name} " in result.out for name in COMMANDS)
    assert max(map(len, result.out.splitlines())) <= 80


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_on_its_options(cli, name):
    result, command = cli(f"{name} --help"), COMMANDS[name]
    listed = set(re.findall(r"^  (?:-\w(?: \w+)?, )?(--[\w-]+)", result.out, re.MULTILINE))
    accepted = {option.flags[-1] for option in command.options} - set(command.unlisted)
    assert (result.status, listed) == (0, {*accepted, "--help", "--version"})


def test_help_starts_with_the_everyday_options(cli):
    text = cli("assist --help").out
    assert text.index("--today") < text.index("--follow") < text.index("--scoring")
    assert "--json" not in text


@pytest.mark.parametrize("line", ["-V", "--version", "suggest -V"])
def test_version(cli, line):
    assert cli(line)[:2] == (0, f"tilewise {tilewise.__version__}\n")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sugest", "Did you mean 'suggest'?"),
        ("suggest --topp 3", "Did you mean '--top'?"),
        ("simulate --strategy entropy --strategy best", "both entropy and best"),
        ("suggest --top", "expected one argument"),
        ("suggest --top 0", "at least 1"),
        ("suggest --top many", "not a whole number"),
        ("suggest --by luck", "not one of best, blend"),
        ("suggest raise", "not a clue"),
        ("suggest raise=..y.", "needs 5 marks"),
        ("suggest --words missing.txt", "missing.txt"),
        ("suggest -h --mode strict", "--hard is short for --mode hard"),
        ("suggest -s --answers mine.txt", "-s is short for"),
        ("suggest --boards 33", "from 1 to 32"),
        ("suggest --absurd --boards 2", "one board"),
        ("score crane", "missing SECRET"),
        ("score crane slate third", "unexpected argument 'third'"),
        ("score crane cranes", "has 6"),
        ("score crane slate --language xx", "xx"),
        ("optimal --opener stare --opener cloud", "one --opener"),
        ("openers --each", "--each rates your own"),
        ("suggest --today --puzzle 9", "--today is short for"),
        ("play --familiar --no-familiar", "only one of"),
        ("solve --absurd crane", "adversary"),
        ("solve --boards 2 crane slate mount", "2 secrets"),
        ("simulate --boards 2 --tree out.txt", "--tree needs one board"),
        ("simulate --tree nowhere/out.txt", "folder does not exist"),
        ("openers --pairs stair", "--pairs"),
        ("optimal --boards 4", "one board"),
        ("optimal --absurd", "Absurdle"),
        ("optimal --memory lots", "512M"),
        ("optimal --tree .", "it is a folder"),
        ("review", "missing GUESS"),
        ("review crane --boards 2", "name the secrets"),
        ("assist --json", "suggest"),
        ("assist --boards 2 --follow tree.txt", "one board"),
        ("play --json", "interactive"),
        ("web --port 70000", "65,535"),
    ],
)
def test_bad_usage_is_status_2_with_the_reason(cli, line, reason):
    result = cli(line)
    assert (result.status, result.out) == (2, "")
    assert reason in result.err
