"""Dask clusters, which each test starts for itself on this machine's loopback address."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from test_long_runs import ANSWERS, GAME, TINY, trees, wait_until

import tilewise
from tilewise import Game, TilewiseError, optimal

distributed = pytest.importorskip("distributed")

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
ENDLESS = ["--guesses", "original", "--answers", "original", "--opener", "qajaq"]


class LocalCluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def start(self, *arguments, stderr=subprocess.DEVNULL, **variables):
        process = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            env={**os.environ, **variables},
        )
        self.processes.append(process)
        return process

    def add_scheduler(self, **variables):
        file = self.folder / "scheduler.json"
        options = ["--port", "0", "--scheduler-file", file, *LOOPBACK]
        scheduler = self.start("distributed.cli.dask_scheduler", *options, **variables)
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]
        return scheduler

    def add_worker(self, **variables):
        options = [self.address, "--no-nanny", "--nthreads", "1", *LOOPBACK]
        return self.start("distributed.cli.dask_worker", *options, **variables)

    def add_search(self, *options):
        command = ["tilewise", "optimal", "--scheduler", self.address, *options]
        return self.start(*command, stderr=subprocess.PIPE)

    def busy_searching(self):
        with distributed.Client(self.address, set_as_default=False) as client:
            active = client.run(lambda dask_worker: list(dask_worker.active_keys))
        return any(key.startswith("run") for keys in active.values() for key in keys)


@pytest.fixture
def cluster(tmp_path):
    cluster = LocalCluster(tmp_path)
    yield cluster
    for process in cluster.processes:
        process.kill()
        process.communicate()


def test_the_search_goes_on_however_often_the_only_worker_dies(cluster):
    # Dask gives a task up when it has seen four deaths. Here one is enough, which saves time.
    cluster.add_scheduler(DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES="0")
    workers, deaths = [cluster.add_worker()], [20, 60]

    def replace_the_worker(status):
        if deaths and status.done >= deaths[0]:
            del deaths[0]
            workers[-1].kill()
            workers.append(cluster.add_worker())

    result = optimal(GAME, top=3, scheduler=cluster.address, progress=replace_the_worker)
    assert (result.proved, deaths) == (True, [])
    assert trees(result) == trees(optimal(GAME, top=3))


def test_a_dead_scheduler_gets_one_message_and_the_checkpoint_resumes(cluster, tmp_path):
    scheduler = cluster.add_scheduler()
    cluster.add_worker()
    (tmp_path / "answers").write_text("\n".join(ANSWERS))
    (tmp_path / "guesses").write_text("crane")
    lists = ["--answers", "answers", "--guesses", "guesses"]
    search = cluster.add_search(*lists, "--top", "999", "--checkpoint", "work")
    file = tmp_path / "work/checkpoint.json"
    wait_until(lambda: file.exists() and json.loads(file.read_text())["findings"].get("6"))
    scheduler.kill()
    lines = search.communicate(timeout=120)[1].decode().splitlines()
    assert search.returncode == 2
    assert [line for line in lines if not line.startswith("Searching")] == [
        f"error: lost the Dask scheduler at {cluster.address!r}"
    ]
    resumed, fresh = optimal(GAME, checkpoint=tmp_path / "work"), optimal(GAME)
    assert resumed.tree == fresh.tree
    assert resumed.nodes < fresh.nodes


def test_a_worker_of_another_version_is_refused(cluster, tmp_path):
    other = shutil.copytree(Path(tilewise.__file__).parent, tmp_path / "other/tilewise")
    file = other / "__init__.py"
    file.write_text(file.read_text().replace(tilewise.__version__, "0.0.1"))
    cluster.add_scheduler()
    cluster.add_worker(PYTHONPATH=str(other.parent))
    with pytest.raises(TilewiseError, match=r"has tilewise 0\.0\.1 .*needs the same version"):
        optimal(Game(words=TINY), scheduler=cluster.address)


def test_a_task_stops_when_its_client_is_terminated(cluster):
    cluster.add_scheduler()
    cluster.add_worker()
    search = cluster.add_search(*ENDLESS)
    wait_until(cluster.busy_searching)
    search.terminate()
    wait_until(lambda: not cluster.busy_searching(), seconds=20)


def test_tls_without_certificates_gets_one_message(cluster):
    cluster.add_scheduler()
    with pytest.raises(TilewiseError, match="needs certificates"):
        optimal(Game(words=TINY), scheduler=cluster.address.replace("tcp:", "tls:"))
