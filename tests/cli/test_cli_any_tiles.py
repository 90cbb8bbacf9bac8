"""Every command, on games whose tiles are not single letters."""

from pathlib import Path
from typing import NamedTuple

import pytest


class Case(NamedTuple):
    options: str  # They name a file of the words.
    words: str
    typed: str  # The first word, as someone might type it.
    marks: str  # Those of the first word against the second.


CASES = {
    "nerdle": Case(
        "--guesses nerdle --answers",
        "12+35=47 52-34=18 9*8-2=70 96/8/2=6 10-5-5=0",
        "12+35=47",
        "yG.GyGy.",
    ),
    "primel": Case("--guesses primel --answers", "10007 70001 25693 99991", "10007", "yGGGy"),
    "hebrew": Case("--language he --words", "שלום מלכה חלום מלון", "שָׁלוֹמ", ".G.y"),
    "russian": Case("--language ru --words", "полет почет вечер война", "ПОЛЁТ", "GG.GG"),
    "dutch": Case("--language nl --words", "radijs ijzers kaart vrijen", "RADĲS", "y..yG"),
    "korean": Case("--language ko --words", "토끼 학교 사람 바람", "ㅌㅗㄱㄱㅣ", "..GG."),
    "welsh": Case("--tiles ll --words", "llyfr pwyll cath llwyd", "LLYFR", "yy.."),
}


@pytest.fixture(params=CASES.values(), ids=CASES)
def case(request, write):
    write("words.txt", request.param.words.replace(" ", "\n"))
    return request.param


@pytest.fixture
def run(cli, case):
    def call(command, typed=""):
        result = cli(f"{command} {case.options} words.txt --threads 1", typed=typed)
        assert result.status == 0, result.err
        return result

    return call


def test_advice(run, case):
    guess, secret, *_ = case.words.split()
    digits = case.marks.translate(str.maketrans(".yG", "012"))
    for clue in (f"{case.typed}={case.marks}", f"{case.typed}={digits}"):
        assert run(f"candidates {clue}").out.split() == [secret]
    assert (
        run(f"suggest {guess}={case.marks} --hard --json").json["suggestions"][0]["word"] == secret
    )
    assert guess in run(f"openers {case.typed}").out
    assert run(f"candidates --like {case.typed}").out.split() == [guess]
    won = "G" * len(case.marks)
    session = run("assist", typed=f"{case.typed} {case.marks}\n{secret} {won}\n")
    assert "in 2" in session.out.rpartition(f"{secret} {won}")[2]


def test_play_and_review(run, case):
    guess, secret, *_ = case.words.split()
    played = run(f"play --secret {secret}", typed=f"{case.typed}\nhint\n{secret}\n").out
    assert f"{secret} in 2 guesses" in played
    assert case.marks.translate(str.maketrans(".yG", "⬛🟨🟩")) in played
    turns = run(f"review {case.typed} {secret} --save games.txt --json").json["turns"]
    assert (turns[0]["guess"], turns[0]["marks"]) == (guess, case.marks)
    assert run("history games.txt --json").json["histogram"] == {"2": 1}


def test_the_bot_and_its_trees(run, case):
    guess, secret, *_ = words = case.words.split()
    assert f"{secret} in 2 guesses" in run(f"solve {secret} --opener {case.typed}").out
    assert run("simulate --json").json["lost"] == []
    best = run(f"optimal --opener {case.typed} --tree tree.txt --json").json
    paths = [line.split(",") for line in Path("tree.txt").read_text("utf-8").splitlines()]
    assert sorted(path[-1] for path in paths) == sorted(words)
    assert {path[0] for path in paths} == {guess}
    verdict = run("verify tree.txt --json").json
    assert (verdict["valid"], verdict["total"]) == (True, best["total"])
    assert secret in run("assist --follow tree.txt", typed=f"{guess} {case.marks}\n").last_turn


def test_variants(run, case):
    guess, secret, *_ = words = case.words.split()
    won = "G" * len(case.marks)
    boards = run(f"suggest --boards 2 {case.typed}={won},{case.marks} --json").json
    assert boards["suggestions"][0]["word"] == secret
    assert secret in run(f"solve --boards 2 {guess} {secret}").out
    assert "You found" in run("play --absurd", typed="\n".join(words * 2) + "\n").out
    assert run("suggest --absurd --json").json["suggestions"]


def test_mini_nerdle_with_no_file(cli):
    assert cli("optimal --words mini-nerdle --threads 1 --json").json["total"] == 544
    assert "yG.GyGy." in cli("score 12+35=47 52-34=18 --tiles 0123456789+-*/=").out
