"""Interruptions, checkpoints, and machines that run short."""

import errno
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from tilewise import Game, SearchInterrupted, TilewiseError, optimal, verify
from tilewise._search.proof import checkpoint
from tilewise._search.proof.tasks import Solver

ANSWERS = Game(answers="original").candidates[::3]
GAME = Game(answers=ANSWERS, guesses=["crane"], threads=1)
TINY = ["batch", "catch", "hatch", "latch", "match", "patch", "watch", "clamp", "blimp"]


@pytest.fixture(scope="module")
def expected():
    return optimal(GAME, top=3)


def trees(result):
    return [each.tree for each in result.ranking]


def interrupt_after(done):
    def progress(status):
        if status.done >= done:
            raise KeyboardInterrupt

    return progress


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.parametrize("opener", [None, "crane"])
def test_an_interrupt_reports_a_whole_unproved_strategy(opener):
    with pytest.raises(SearchInterrupted) as stop:
        optimal(GAME, opener=opener, progress=interrupt_after(1))
    assert not stop.value.best.proved
    assert verify(GAME, stop.value.best.tree).valid


def test_progress_reaches_the_end_with_the_best_opener(expected):
    seen = []
    optimal(GAME, progress=seen.append)
    assert seen[-1].done == seen[-1].total == len(GAME.legal_guesses)
    assert (seen[-1].best_opener, seen[-1].best_mean) == (expected.opener, expected.mean)


def test_a_killed_run_resumes_to_the_same_result(tmp_path, expected):
    (tmp_path / "answers").write_text("\n".join(ANSWERS))
    (tmp_path / "guesses").write_text("crane")
    folder = tmp_path / "work"
    lists = ["--answers", tmp_path / "answers", "--guesses", tmp_path / "guesses"]
    command = [sys.executable, "-m", "tilewise", "optimal", "--top", "999", *lists]
    command += ["--checkpoint", folder]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            file = folder / "checkpoint.json"
            wait_until(lambda: file.exists() and json.loads(file.read_text())["findings"].get("6"))
        finally:
            process.kill()
    (folder / "checkpoint.json.0a1b2c3d.tmp").write_text('{"half')
    resumed = optimal(GAME, top=3, checkpoint=folder)
    assert trees(resumed) == trees(expected)
    assert resumed.nodes < expected.nodes
    again = optimal(GAME, top=3, checkpoint=folder)
    assert (trees(again), again.nodes) == (trees(expected), 0)
    assert {path.name for path in folder.iterdir()} - {".lock"} == {"checkpoint.json"}


def test_a_checkpoint_serves_a_longer_ranking(tmp_path, expected):
    optimal(GAME, checkpoint=tmp_path)
    assert trees(optimal(GAME, top=3, checkpoint=tmp_path)) == trees(expected)


def test_a_fixed_opener_resumes_group_by_group(tmp_path):
    with pytest.raises(SearchInterrupted):
        optimal(GAME, opener="crane", checkpoint=tmp_path, progress=interrupt_after(100))
    resumed, fresh = (
        optimal(GAME, opener="crane", checkpoint=tmp_path),
        optimal(GAME, opener="crane"),
    )
    assert resumed.tree == fresh.tree
    assert resumed.nodes < fresh.nodes


def test_a_version_1_checkpoint_opens_whole(tmp_path):
    shutil.copy(Path(__file__).parent / "data/checkpoint-1.json", tmp_path / "checkpoint.json")
    result = optimal(Game(words=TINY), top=2, checkpoint=tmp_path)
    assert (trees(result), result.nodes) == (trees(optimal(Game(words=TINY), top=2)), 0)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (Game(words=TINY[1:]), {}, "guesses, answers"),
        (Game(words=dict(zip(TINY, range(1, 10), strict=True))), {}, "answers"),
        (Game(words=TINY, mode="hard"), {}, "mode"),
        (Game(words=TINY, scoring="naive"), {}, "scoring"),
        (Game(words=TINY, limit=5), {}, "limit"),
        (Game(words=TINY).after("xxxxx=....."), {}, "clues"),
        (Game(words=TINY), {"opener": "catch"}, "opener"),
        (Game(words=TINY), {"beam": 2}, "beam"),
    ],
)
def test_another_problems_checkpoint_is_refused_and_kept(tmp_path, game, options, cause):
    optimal(Game(words=TINY), checkpoint=tmp_path)
    before = (tmp_path / "checkpoint.json").read_bytes()
    with pytest.raises(TilewiseError, match=f"another problem .it differs in {cause}"):
        optimal(game, checkpoint=tmp_path, **options)
    assert (tmp_path / "checkpoint.json").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version":1', '"version":2', "format version 2"),
        ('"clamp":[', '"clamp":[1', "checksum"),
        ("}}}", "", "damaged"),
        ("tilewise checkpoint", "notes", "not a tilewise checkpoint"),
    ],
)
def test_a_damaged_checkpoint_is_refused(tmp_path, old, new, cause):
    optimal(Game(words=TINY), checkpoint=tmp_path)
    file = tmp_path / "checkpoint.json"
    file.write_text(file.read_text().replace(old, new))
    with pytest.raises(TilewiseError, match=cause):
        optimal(Game(words=TINY), checkpoint=tmp_path)


@pytest.mark.parametrize("opener", [None, "crane"])
def test_an_interrupt_reports_a_strategy_for_the_worst_case_too(opener):
    with pytest.raises(SearchInterrupted) as stop:
        optimal(GAME, opener=opener, worst_case=True, progress=interrupt_after(0))
    best = stop.value.best
    assert not best.proved
    assert best.worst <= best.limit
    assert verify(GAME, best.tree).valid


def test_a_second_run_is_refused_a_checkpoint_in_use(tmp_path):
    refusals = []

    def intrude(_):
        (tmp_path / "checkpoint.json.0a1b2c3d.tmp").touch()
        with pytest.raises(TilewiseError, match="in use by another run") as refusal:
            optimal(Game(words=TINY), checkpoint=tmp_path)
        refusals.append(refusal)

    assert optimal(Game(words=TINY), checkpoint=tmp_path, progress=intrude).proved
    assert refusals
    assert (tmp_path / "checkpoint.json.0a1b2c3d.tmp").exists()
    assert optimal(Game(words=TINY), checkpoint=tmp_path).nodes == 0


@pytest.mark.parametrize("clears", [False, True])
def test_a_full_disk_does_not_end_the_search(tmp_path, monkeypatch, clears):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def fill_the_disk(status):
        warnings.append(status.warning)
        monkeypatch.setattr(os, "fsync", sync if clears and any(warnings) else fail)

    warnings, sync = [], os.fsync
    monkeypatch.setattr(checkpoint, "SECONDS_BETWEEN_SAVES", 0)
    game, options = Game(words=TINY, threads=1), {"checkpoint": tmp_path, "top": 9}
    if clears:
        result = optimal(game, progress=fill_the_disk, **options)
        assert optimal(game, **options).nodes == 0
    else:
        with pytest.raises(TilewiseError, match="No space left") as error:
            optimal(game, progress=fill_the_disk, **options)
        result = error.value.best
    assert any(warnings)
    assert (result.proved, result.tree) == (True, optimal(game).tree)


def test_a_search_needs_no_threads(monkeypatch, expected):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    game = Game(answers=ANSWERS, guesses=["crane"], threads=8)
    assert trees(optimal(game, top=3)) == trees(expected)
    with pytest.raises(SearchInterrupted) as stop:
        optimal(game, opener="crane", progress=interrupt_after(0))
    assert verify(game, stop.value.best.tree).valid


def test_threads_without_memory_leave_their_work_to_the_caller(monkeypatch):
    def run(solver, tasks):
        if threading.current_thread() is not threading.main_thread():
            raise MemoryError
        return plain_run(solver, tasks)

    plain_run, tree = Solver.run, optimal(Game(words=TINY)).tree
    monkeypatch.setattr(Solver, "run", run)
    assert optimal(Game(words=TINY, threads=4)).tree == tree


def test_only_a_scheduler_needs_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert optimal(Game(words=TINY)).proved
    with pytest.raises(TilewiseError, match=r"\[cluster\]"):
        optimal(Game(words=TINY), scheduler="tcp://127.0.0.1:1")
