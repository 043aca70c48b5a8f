"""Decisions per CPU-second in random playouts, beside RLCard's and OpenSpiel's Dou Dizhu.

`vs_rlcard` is the pure build's figure and `vs_openspiel` the compiled build's. That build and
OpenSpiel go into a temporary folder, so a run needs a C compiler and the package index.

Ours checks each action, deals cards with suits from a SHAKE-256 stream and logs events. RLCard's
game has no bidding, but builds an observation at each step.
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import partial
from importlib.util import find_spec
from multiprocessing import get_context
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import Report, _playouts

ROOT = Path(__file__).parents[1]
OPENSPIEL = "open_spiel==2.0.2"
LABELS = {
    "rlcard": "RLCard",
    "openspiel": "OpenSpiel, C++ from Python",
    "doudizhu": "Paizhuo, pure Python",
    "doudizhu_compiled": "Paizhuo, compiled by mypyc",
}


def run(seed: int, quick: bool) -> Report:
    if find_spec("rlcard") is None:
        raise SystemExit("This benchmark needs RLCard: pip install --no-deps rlcard==1.2.0")
    with TemporaryDirectory() as folder:
        pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
        _python(*pip, "--no-deps", "--only-binary=:all:", "--target", folder, OPENSPIEL)
        _python(str(ROOT / "scripts/compile.py"), folder)
        rates = _measure(folder, seed, rounds=20 if quick else 150)

    def ratio(name: str, peer: str) -> float:
        return round(median(map(truediv, rates[name], rates[peer])), 2)

    def row(name: str, label: str) -> tuple[str, ...]:
        ratios = ratio(name, "rlcard"), ratio(name, "openspiel")
        return label, f"{median(rates[name]):,.0f}", f"{ratios[0]:.1f}x", f"{ratios[1]:.2f}x"

    return Report(
        [
            ("Dou Dizhu", "Decisions per CPU-second", "Against RLCard", "Against OpenSpiel"),
            *(row(name, label) for name, label in LABELS.items()),
            ("Qianqiuxi, pure Python", f"{median(rates['qianqiuxi']):,.0f}", "-", "-"),
        ],
        {
            "vs_rlcard": ratio("doudizhu", "rlcard"),
            "vs_openspiel": ratio("doudizhu_compiled", "openspiel"),
            "pure_vs_openspiel": ratio("doudizhu", "openspiel"),
            "compiled_vs_rlcard": ratio("doudizhu_compiled", "rlcard"),
            **{f"{name}_per_s": round(median(rates[name])) for name in rates},
        },
    )


def _python(*args: str) -> None:
    subprocess.run([sys.executable, *args], stdout=sys.stderr, check=True)


def _measure(folder: str, seed: int, rounds: int) -> dict[str, list[float]]:
    engines = {
        "rlcard": (_playouts.rlcard, None),
        "doudizhu": (partial(_playouts.paizhuo, "doudizhu"), None),
        "openspiel": (_playouts.openspiel, folder),
        "doudizhu_compiled": (partial(_playouts.paizhuo, "doudizhu", compiled=True), folder),
        "qianqiuxi": (partial(_playouts.paizhuo, "qianqiuxi"), None),
    }
    rates: dict[str, list[float]] = {name: [] for name in engines}
    with ExitStack() as stack:
        processes = {
            name: stack.enter_context(
                ProcessPoolExecutor(1, get_context("spawn"), _playouts.load, (make, path, seed))
            )
            for name, (make, path) in engines.items()
        }
        # Short alternating rounds, so that a change in the machine's load falls on all alike.
        for _ in range(rounds):
            for name, process in processes.items():
                rates[name].append(process.submit(_playouts.rate, 0.1).result())
    return rates
