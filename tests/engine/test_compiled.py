"""The same source, compiled by mypyc."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.server import ROOT

RULES = ["play", "plays", "bidding", "simple", "advice"]
TESTS = [
    *(f"tests/doudizhu/test_{name}.py" for name in RULES),
    "tests/doudizhu/test_game.py::test_golden_records_replay",
    "tests/doudizhu/test_game.py::test_a_sample_is_the_true_position_but_for_what_is_hidden",
    "tests/engine/test_match.py",
]


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_compiled_build_passes_the_tests_of_the_rules(tmp_path):
    def python(*args):
        env = os.environ | {"PYTHONPATH": str(tmp_path)}
        done = subprocess.run([sys.executable, *args], cwd=ROOT, env=env, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()[-3000:]
        return done.stdout.decode().strip()

    python("scripts/compile.py", tmp_path, "--optimize", "0")
    loaded = python("-c", "from paizhuo.games.doudizhu import rules; print(rules.__file__)")
    assert loaded.startswith(str(tmp_path)) and not loaded.endswith(".py")
    python("-m", "pytest", "-q", "-p", "no:cacheprovider", *TESTS)
