"""Whatever `optimal` certifies, `verify` confirms."""

import json
import shlex
from collections import Counter

import pytest
from small_games import small_game

from tilewise import Game, TilewiseError, optimal, verify
from tilewise._cli import run
from tilewise._search.certify import prover

ANSWERS = Game(answers="original").candidates


@pytest.fixture
def certified(tmp_path):
    def call(game, **options):
        result = optimal(game, certificate=tmp_path / "proof", **options)
        verdict = verify(game, result.tree, certificate=tmp_path / "proof")
        assert verdict.certificate_fault is None
        return result.total, verdict.certified

    return call


def test_small_games_of_every_kind(certified):
    kinds = Counter()
    for seed in range(80):
        game = small_game(seed)
        kinds[certified(game, opener=game.candidates[-1] if seed % 2 else None)[1]] += 1
    assert len(kinds) == 4
    assert min(kinds.values()) > 4


def test_a_known_total_for_a_fixed_opener(certified):
    game = Game(answers=ANSWERS[1::3], guesses="original", mode="hard")
    assert certified(game, opener="crane") == (2401, "optimal for its opener")


def test_known_totals_in_hard_mode(certified):
    assert certified(Game(words=ANSWERS[::4], mode="hard")) == (1746, "optimal")
    assert certified(Game(words=ANSWERS[::4], mode="hard", limit=4)) == (1750, "optimal")


def test_progress_counts_the_claims(tmp_path):
    game, steps = Game(words=ANSWERS[::5]), []
    tree = optimal(game, certificate=tmp_path / "proof").tree
    verify(game, tree, certificate=tmp_path / "proof", progress=lambda *step: steps.append(step))
    claims = len((tmp_path / "proof").read_text().splitlines()) - 9
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == ((1, claims), (claims, claims))


def test_weights_and_clues(certified):
    assert certified(Game().after("salet=..y.."))[1] == "optimal"


def test_tiles_that_are_not_letters(certified):
    assert certified(Game(words="mini-nerdle"))[1] == "optimal"
    words = [start + end for start in ("ch", "ll", "c", "h", "l") for end in ("ach", "all", "ac")]
    assert certified(Game(words=words, tiles="ch,ll", mode="hard"))[1] == "optimal"


def test_threads_memory_and_resuming_change_nothing(certified, tmp_path):
    written = set()
    for threads, options in [
        (1, {"memory": 1 << 16}),
        (3, {"top": 2}),
        (2, {"checkpoint": tmp_path / "work"}),
        (2, {"checkpoint": tmp_path / "work"}),
    ]:
        assert certified(Game(words=ANSWERS[::3], threads=threads), **options)[1] == "optimal"
        written.add((tmp_path / "proof").read_bytes())
    assert len(written) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"beam": 5}, "a beam proves nothing"),
        ({"objective": "wins"}, "not the most wins"),
        ({"worst_case": True}, "covers one limit"),
        ({"certificate": "no such folder/proof"}, "cannot write"),
    ],
)
def test_what_is_not_covered_is_refused_before_the_search(options, message, tmp_path):
    with pytest.raises(TilewiseError, match=message):
        optimal(Game(), progress=pytest.fail, **{"certificate": tmp_path / "proof", **options})


def test_lists_too_large_for_the_checker_are_refused_before_the_search(tmp_path):
    game = Game(words=[f"{number:05}" for number in range(24_000)], tiles="0123456789")
    with pytest.raises(TilewiseError, match="24,000 guesses times 24,000 candidates"):
        optimal(game, progress=pytest.fail, certificate=tmp_path / "proof")


def test_a_proof_too_large_to_write_is_given_up(monkeypatch, tmp_path):
    monkeypatch.setattr(prover, "MOST_GAPS", 10)
    with pytest.raises(TilewiseError, match="too large to write"):
        optimal(Game(words=ANSWERS[::9]), certificate=tmp_path / "proof")
    assert not (tmp_path / "proof").exists()


def test_in_the_terminal(capsys, monkeypatch, tmp_path):
    def tilewise(line):
        return run([*shlex.split(line), "-s", "--certificate", "proof"]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    assert tilewise("optimal salet=.y.y. --tree tree")[0] == 0
    status, out, _ = tilewise("verify tree salet=.y.y.")
    assert (status, out.splitlines()[-1]) == (0, "Certified: no strategy is better.")
    status, out, err = tilewise("verify tree salet=.y.y. --limit 7 --json")
    assert (status, json.loads(out)["valid"], json.loads(out)["certified"]) == (1, True, None)
    assert err == "proof: it was made for limit '6', not '7'\n"

    assert tilewise("optimal salet=..... --limit 3")[0] == 1
    status, out, _ = tilewise("verify salet=..... --limit 3 --json")
    assert (status, json.loads(out)["certified"]) == (0, "no strategy")
    assert tilewise("optimal --limit 1")[0] == 1
    assert tilewise("verify --limit 1")[0] == 0

    (tmp_path / "proof").write_text("crane\n")
    status, _, err = tilewise("verify tree salet=.y.y.")
    assert status == 2
    assert "proof: not a certificate" in err
