"""Servers that start several times as fast, from a process that has imported their libraries."""

import multiprocessing
import os
import runpy
import sys
from multiprocessing.context import ForkServerProcess

from tests.support.server import Server

# Paizhuo itself is not among them, so that a restart keeps nothing of it.
multiprocessing.set_forkserver_preload(
    [
        *("litestar.plugins.pydantic", "picows", "prometheus_client"),
        *("sqlalchemy.dialects.sqlite", "typer", "uvicorn"),
    ]
)


class ForkedServer(Server):
    def _launch(self, command, env):
        process = _Process(target=_run, args=(command, env, self._log))
        process.start()
        return process


class _Process(ForkServerProcess):
    """With the names that Popen has."""

    wait = ForkServerProcess.join

    def poll(self):
        return self.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)


def _run(command, env, log):
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(env)
    sys.path[:0] = filter(None, env.get("PYTHONPATH", "").split(os.pathsep))
    with log.open("a") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv = command[1:] if command[0] == sys.executable else command
    runpy.run_path(sys.argv[0], run_name="__main__")
