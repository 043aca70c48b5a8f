"""A real server in a process of its own."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAIZHUO = str(Path(sys.executable).with_name("paizhuo"))


class Server:
    """`paizhuo serve` itself, unless a test needs other waits: `timing` has Timing's fields."""

    def __init__(self, folder, *args, timing=None, env=None, program=PAIZHUO):
        self.data = Path(folder, "data")
        self.port = 0
        self.env = os.environ | {"PAIZHUO_ADDRESS_LIMITS": "1000"} | (env or {})
        self._log = Path(folder, "server.log")
        self._command = [program, "serve", *args]
        if timing:
            launcher = str(Path(__file__).with_name("launch.py"))
            self._command = [sys.executable, launcher, json.dumps(timing)]
        Path(folder).mkdir(parents=True, exist_ok=True)
        self._log.touch()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        before = len(self.log)
        place = {"PAIZHUO_PORT": str(self.port), "PAIZHUO_DATA": str(self.data)}
        self.process = self._launch(self._command, self.env | place)
        while not (ready := re.search(r"ready at \S+:(\d+)\n", self.log[before:])):
            assert self.process.poll() is None, self.log
            time.sleep(0.02)
        self.port = int(ready[1])

    def _launch(self, command, env):
        with self._log.open("a") as log:
            return subprocess.Popen(command, cwd=self._log.parent, env=env, stdout=log, stderr=log)

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    @contextmanager
    def database(self):
        path = self.data / "paizhuo.sqlite3"
        with closing(sqlite3.connect(path, isolation_level=None, timeout=30)) as connection:
            yield connection
