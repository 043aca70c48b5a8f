"""The example game, installed by pip into a folder of its own."""

import subprocess
import sys

from tests.support.server import ROOT

EXAMPLE = ROOT / "examples/briscola"


def installed(tmp_path_factory):
    """The folder to put on PYTHONPATH."""
    target = tmp_path_factory.getbasetemp() / "installed"
    if target.exists():
        return target
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, EXAMPLE]
    result = subprocess.run(pip, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr[-3000:]
    return target


def register(folder, **games):
    """Adds entry points to the folder, as pip would leave them."""
    (info := folder / "others-1.0.dist-info").mkdir()
    entries = [f"{name} = {target}" for name, target in games.items()]
    (info / "entry_points.txt").write_text("\n".join(["[paizhuo.games]", *entries]))
