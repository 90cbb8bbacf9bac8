"""The files that `optimal` writes, and what it does when the machine runs short."""

import cProfile
import json
import os
import pstats
import subprocess
import sys

import pytest

from tilewise._cli.commands import optimal as command
from tilewise._search import certify

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and devices")


def shell(line, before=""):
    return subprocess.run(
        ["bash", "-c", f'{before}\nexec "$0" -m tilewise {line}', sys.executable],
        capture_output=True,
        text=True,
        check=False,
    )


def test_the_most_wins_is_a_success_even_with_losses(cli, family):
    line = "optimal --answers answers.txt --guesses answers.txt --limit 3 --objective wins"
    result = cli(f"{line} --json --tree tree.txt")
    assert (result.status, result.json["lost"]) == (0, ["latch", "match"])
    out = cli(f"{line} --top 2").out
    assert "Proved to win the most within 3 guesses" in out
    assert "Wins 3 of 5 games.\nLost 2: latch, match" in out


def test_a_huge_top_gives_a_ranking(cli, write):
    write("two.txt", "crane moist")
    for top in (999_999_999, 10**17):
        assert cli(f"optimal --words two.txt --beam 1 --top {top} --json").json["ranking"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--tree ''", "no file name"),
        (f"--tree {'x' * 300}", "too long"),
        ("--tree new/", "a folder"),
        ("--tree answers.txt/tree", "cannot write"),
        ("--tree missing/tree", "does not exist"),
        ("--tree /dev/fd/987", "cannot write"),
        ("--certificate ''", "no file name"),
        ("--certificate answers.txt", "overwrite the word list"),
        ("--tree out --certificate ./out", "overwrite the tree"),
        ("--tree checkpoint.json --checkpoint .", "overwrite the checkpoint"),
    ],
)
def test_a_bad_path_is_refused_before_the_search(cli, family, monkeypatch, options, cause):
    monkeypatch.delattr(command, "optimal")
    result = cli(f"optimal {family} {options}")
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_the_longest_names_can_be_written(cli, family):
    assert cli(f"optimal {family} --tree {'x' * 250}").status == 0
    assert cli(f"verify {family} {'x' * 250}").status == 0
    assert len(os.listdir()) == 3


@posix_only
@pytest.mark.parametrize("tree", ["/dev/stdout", "out.txt"])
def test_the_tree_and_the_report_share_standard_output(family, tmp_path, tree):
    assert shell(f"optimal {family} --json --tree {tree} > out.txt").returncode == 0
    *paths, report = (tmp_path / "out.txt").read_text().splitlines()
    assert sum(len(path.split(",")) for path in paths) == json.loads(report)["total"]


@posix_only
def test_a_checkpoint_that_cannot_be_saved_costs_no_result(monkeypatch):
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", "bytecode")  # Cut short, it breaks later imports.
    result = shell("optimal -s raise=..... --top 9 --checkpoint work --json", "ulimit -f 1")
    assert (result.returncode, json.loads(result.stdout)["proved"]) == (2, True)
    assert result.stderr.splitlines()[-1].startswith("error: cannot write work/checkpoint.json")


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_more_threads_than_the_memory_allows():
    result = shell("optimal -s raise=..... --threads 1024 --json", "ulimit -v 400000")
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout)["proved"]


@pytest.mark.parametrize(
    ("error", "status", "proved"),
    [
        (certify.FalseProof("false"), 2, False),
        (MemoryError, 2, True),
        (KeyboardInterrupt, 130, True),
    ],
)
def test_a_failed_certificate_costs_no_result(cli, family, monkeypatch, error, status, proved):
    def fail(*_):
        raise error

    monkeypatch.setattr(certify, "certify", fail)
    result = cli(f"optimal {family} --tree tree.txt --certificate proof --json")
    assert (result.status, result.json["proved"]) == (status, proved)
    assert (os.path.exists("tree.txt"), os.path.exists("proof")) == (True, False)
    assert ("proof was not written" in result.err) == (error is KeyboardInterrupt)


def test_a_certificate_in_place_of_the_tree_is_named(cli, family):
    assert cli(f"optimal {family} --limit 1 --certificate proof").status == 1
    result = cli(f"verify proof {family} --limit 1")
    assert (result.status, result.out) == (2, "")
    assert result.err == "error: proof is a certificate, not a tree: put --certificate before it\n"


def test_long_lines_are_verified_in_linear_time(cli, write):
    def calls(turns):
        write("tree.txt", "".join(f"{'fuzzy,' * (turns - 1)}{secret}\n" for secret in secrets))
        with cProfile.Profile() as profile:
            result = cli(
                "verify --answers answers --guesses guesses -h --limit 1000 tree.txt --json"
            )
        assert (result.json["valid"], result.json["worst"]) == (True, turns)
        return pstats.Stats(profile).total_calls

    secrets = ["fetch", "bully", "dizzy", "crane"]
    write("answers", " ".join(secrets))
    write("guesses", "fuzzy")
    assert calls(1000) < 5 * calls(250)
