"""Milliseconds from starting a process until it is of use, the interpreter's start included.

A first, untimed run of each command leaves its bytecode cached, as installing a package does.
CPU time stands beside the clock's, since a busy machine distorts it less.
"""

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from time import perf_counter
from typing import NamedTuple
from urllib.request import ProxyHandler, build_opener

from psutil import Process

from bench import Report

PAIZHUO = str(Path(sys.executable).with_name("paizhuo"))


class Spent(NamedTuple):
    clock: float
    cpu: float


def run(seed: int, quick: bool) -> Report:
    with TemporaryDirectory() as folder:
        env = {key: value for key, value in os.environ.items() if not key.startswith("PAIZHUO_")}
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        python, kept = [sys.executable, "-c"], f"{folder}/data"
        cases: dict[str, tuple[str, Callable[[], Spent]]] = {
            "python": ("Python alone", lambda: _finish([*python, "pass"], env)),
            "import": ("import paizhuo", lambda: _finish([*python, "import paizhuo"], env)),
            "help": ("paizhuo --help", lambda: _finish([PAIZHUO, "--help"], env)),
            "serve": ("paizhuo serve", lambda: _serve(kept, env)),
            "serve_new": ("The same, no database yet", lambda: _serve(mkdtemp(dir=folder), env)),
        }
        rounds = [
            {key: measure() for key, (_, measure) in cases.items()}
            for _ in range(1 + (3 if quick else 15))
        ][1:]
    clock = {key: round(1000 * median(each[key].clock for each in rounds)) for key in cases}
    cpu = {key: round(1000 * median(each[key].cpu for each in rounds)) for key in cases}
    rows = [(label, f"{clock[key]:,}", f"{cpu[key]:,}") for key, (label, _) in cases.items()]
    return Report(
        [("Start", "Median ms", "CPU ms"), *rows],
        {f"{key}_ms": clock[key] for key in cases} | {f"{key}_cpu_ms": cpu[key] for key in cases},
    )


def _finish(command: list[str], env: dict[str, str]) -> Spent:
    start, cpu = perf_counter(), sum(getrusage(RUSAGE_CHILDREN)[:2])
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True)
    return Spent(perf_counter() - start, sum(getrusage(RUSAGE_CHILDREN)[:2]) - cpu)


def _serve(data: str, env: dict[str, str]) -> Spent:
    """Until the server has answered its health check."""
    direct = build_opener(ProxyHandler({}))
    command = [PAIZHUO, "serve", "--port", "0", "--data", data]
    start = perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stdout or ():
                if ready := re.search(r"ready at (\S+)", line):
                    direct.open(f"{ready[1]}/healthz", timeout=30).close()
                    return Spent(perf_counter() - start, sum(Process(server.pid).cpu_times()[:2]))
        finally:
            server.terminate()
    raise SystemExit("The server stopped before it was ready.")
