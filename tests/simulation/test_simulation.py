"""The promise holds in seeded runs, and the checks do catch a server that breaks it."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from paizhuo.server.host import Host
from paizhuo.server.hosts import Hosts
from paizhuo.store import logs, results
from paizhuo.table import frames
from paizhuo.table.table import Table
from tests.simulation.ledger import Broken
from tests.simulation.scenario import play
from tests.support.server import ROOT

SEEDS = 80
MUST_HAPPEN = {
    *("alone", "cluster", "crash before", "crash after", "failed commit before"),
    *("failed commit after", "freeze", "terminate", "database", "bus", "drop", "resent"),
    *("timeout", "resigned", "rematch", "rated", "bot", "said"),
}


def test_the_promise_holds():
    counts = Counter()
    for seed in range(SEEDS):
        print(f"python -m tests.simulation --seeds 1 --from {seed} --verbose")
        counts += play(seed)[1]
    assert counts.keys() >= MUST_HAPPEN


def test_a_seed_gives_the_same_run_in_any_process_and_order():
    program = "from tests.simulation.scenario import play; print(*(play(n)[0] for n in range(8)))"
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", program], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "1"}
    )
    here = [play(seed)[0] for seed in reversed(range(8))]
    assert elsewhere.decode().split() == here[::-1]
    assert len(set(here)) == len(here)


def caught(monkeypatch, complaint, **focus):
    """Whether some seed brings the complaint, and brings none once the fault is taken out."""
    for seed in range(1000):
        try:
            play(seed, **focus)
        except Broken as broken:
            if complaint in str(broken):
                print(f"Seed {seed}: {broken}")
                monkeypatch.undo()
                play(seed, **focus)
                return True
    return False


def test_telling_before_committing_is_caught(monkeypatch):
    begin = Host._begin

    def hasty(host, job):
        committing = begin(host, job)
        if committing:
            host._show_afresh(host._table)
        return committing

    monkeypatch.setattr(Host, "_begin", hasty)
    assert caught(monkeypatch, "not yet stored")


@pytest.mark.parametrize("complaint", ["applied twice", "applied, and refused"])
def test_forgetting_the_digests_at_a_restart_is_caught(monkeypatch, complaint):
    restore = Table.restore

    def forgetful(*args):
        table = restore(*args)
        table.answered.clear()
        return table

    monkeypatch.setattr(Table, "restore", forgetful)
    assert caught(monkeypatch, complaint)


def test_appending_without_the_epoch_is_caught(monkeypatch):
    unfenced = logs._ADVANCE.replace("AND heads.epoch = new.column2", "")
    assert unfenced != logs._ADVANCE
    monkeypatch.setattr(logs, "_ADVANCE", unfenced)
    assert caught(monkeypatch, "A host that had lost", nodes=3, faults=["freeze"])


def test_a_leaked_hand_is_caught(monkeypatch):
    snapshot = frames.snapshot

    def leaky(table, *args):
        return snapshot(table, *args) | {"debug": table.match and table.match.state.hands}

    monkeypatch.setattr(frames, "snapshot", leaky)
    assert caught(monkeypatch, "shows what is hidden")


def test_clocks_that_run_while_a_player_is_cut_off_are_caught(monkeypatch):
    monkeypatch.setattr(Hosts, "excuse", lambda *args: None)
    assert caught(monkeypatch, "Downtime cost clock time", nodes=3, faults=["freeze"])


def test_rating_twice_is_caught(monkeypatch):
    rate = results._rate
    monkeypatch.setattr(results, "_rate", lambda *args: (rate(*args), rate(*args)))
    assert caught(monkeypatch, "not counted once")
