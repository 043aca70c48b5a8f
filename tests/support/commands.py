"""Running the `paizhuo` command."""

import subprocess

from typer.testing import CliRunner

from paizhuo.cli import app
from tests.support.server import PAIZHUO

# These leave the process as they found it, and a new one would spend most of its time importing.
# tests/test_docs.py runs each of them as a real process.
IN_PROCESS = ("admin", "backup", "restore", "move", "verify")


def run(*args):
    words = list(map(str, args))
    if words[0] not in IN_PROCESS:
        return subprocess.run([PAIZHUO, *words], capture_output=True, text=True, check=False)
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    return subprocess.CompletedProcess(words, result.exit_code, result.stdout, result.stderr)


def complaint(*args):
    """The one line that a failing command prints."""
    result = run(*args)
    assert (result.returncode, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    return line
