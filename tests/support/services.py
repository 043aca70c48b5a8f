"""Real PostgreSQL, Redis and proxies, each on a free loopback port. Benchmarks use them too."""

import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

DEPLOY = Path(__file__).parents[2] / "deploy"


class Missing(Exception):
    """A program is not installed."""


def find(program, package):
    # Debian keeps servers off an ordinary user's PATH.
    versions = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    found = shutil.which(
        program, path=os.pathsep.join([*os.get_exec_path(), *versions, "/usr/sbin"])
    )
    if not found:
        raise Missing(f"{program} is not installed. On Debian: apt-get install {package}")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """Runs from when it is made. It can stop and start again, on the same port."""

    STOP = signal.SIGTERM

    def __init__(self, folder):
        self.folder = Path(folder).absolute()
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self._log = self.folder / f"{type(self).__name__.lower()}.log"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    def stop(self, how=None):
        self.process.send_signal(how or self.STOP)
        self.process.send_signal(signal.SIGCONT)
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def close(self):
        self.stop()

    def _run(self, *command, **options):
        with self._log.open("a") as log:
            self.process = subprocess.Popen(map(str, command), stdout=log, stderr=log, **options)
        while not self._ready():
            assert self.process.poll() is None, self.log
            time.sleep(0.02)

    def _ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Postgres(Service):
    """`url` is one empty database, and `database()` makes another.

    `stop(signal.SIGQUIT)` is a crash, after which `start()` replays PostgreSQL's log.
    Without `fsync` it is far quicker, and loses data only if the whole machine crashes.
    """

    STOP = signal.SIGINT  # does not wait for clients to leave

    def __init__(self, folder, fsync=True):
        initdb = Path(find("initdb", "postgresql")).resolve()
        super().__init__(folder)
        self._program, self._numbers = initdb.with_name("postgres"), count()
        self._fsync = f"--fsync={fsync}"
        # PostgreSQL will not run as root, and another user may be unable to enter `folder`.
        self._data = tempfile.mkdtemp(prefix="paizhuo-postgres-")
        self._as = {"cwd": self._data}
        if os.geteuid() == 0:
            shutil.chown(self._data, "nobody")
            self._as["user"] = "nobody"
        options = ["--username=paizhuo", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        command = [initdb, *options, "--no-sync", self._data]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as)
        self.start()
        self.url = self.database()

    def start(self):
        place = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        self._run(self._program, "-D", self._data, self._fsync, *place, **self._as)

    def close(self):
        self.stop(signal.SIGQUIT)
        shutil.rmtree(self._data)

    def database(self, options=""):
        name = f"cards{next(self._numbers)}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def drop(self, url):
        with self._connect() as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _url(self, name):
        return f"postgresql://paizhuo@127.0.0.1:{self.port}/{name}"

    def _connect(self):
        import psycopg

        return psycopg.connect(self._url("postgres"), autocommit=True)

    def _ready(self):
        import psycopg

        try:
            self._connect().close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    """Keeps nothing across a restart."""

    def __init__(self, folder):
        self._program = find("redis-server", "redis-server")
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}"
        self.start()

    def start(self):
        place = ["--bind", "127.0.0.1", "--port", self.port]
        self._run(self._program, *place, "--save", "", cwd=self.folder)


class Nginx(Service):
    """The files in deploy/nginx, with these servers' ports, and without TLS.

    `prefix` is "/" or "/cards/". `idle` replaces the seconds that a silent socket may live.
    """

    def __init__(self, folder, ports, prefix="/", idle=None):
        self._program = find("nginx", "nginx")
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}{prefix}".rstrip("/")
        name = "cluster" if len(ports) > 1 else "root" if prefix == "/" else "prefix"
        site = (DEPLOY / "nginx" / f"{name}.conf").read_text()
        site = _swap(r"listen 443 ssl;", f"listen 127.0.0.1:{self.port};", site)
        site = _swap(r" *ssl_certificate.*\n", "", site)
        options = re.search(r"server \S+:8000(.*)\n", site)[1]
        servers = "".join(f"server 127.0.0.1:{port}{options}\n" for port in ports)
        site = _swap(r"( *server \S+:8000.*\n)+", servers, site)
        site = _swap(r"location /(cards/)? ", f"location {prefix} ", site)
        if idle:
            site = _swap(r"proxy_read_timeout \w+", f"proxy_read_timeout {idle * 1000:.0f}ms", site)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(
            ("user root;" if os.geteuid() == 0 else "")
            + "daemon off; pid nginx.pid; error_log stderr notice; worker_shutdown_timeout 1s;"
            + "worker_rlimit_nofile 16384; events { worker_connections 16000; }\n"
            + f"http {{ access_log off; {''.join(f'{kind}_temp_path temp;' for kind in kinds)}\n"
            + f"{site}}}\n"
        )
        self.start()

    def start(self):
        self._run(self._program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr")

    def reload(self):
        """Returns when the old worker has gone, and its sockets with it."""
        before = self.log.count("exited with code")
        self.process.send_signal(signal.SIGHUP)
        while self.log.count("exited with code") == before:
            time.sleep(0.02)


class Caddy(Service):
    """deploy/Caddyfile without TLS: `url` is its site at the root, `prefixed` the other."""

    def __init__(self, folder, port):
        self._program = find("caddy", "caddy")
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        self.prefixed = f"http://localhost:{self.port}/cards"
        sites = (DEPLOY / "Caddyfile").read_text()
        sites = _swap(r"cards\.example\.org", self.url, sites)
        sites = _swap(r"example\.org", f"http://localhost:{self.port}", sites)
        sites = _swap(":8000", f":{port}", sites)
        sites = _swap(r"(?m)^(http.*\{)$", r"\1\nbind 127.0.0.1", sites)
        (self.folder / "Caddyfile").write_text("{\nadmin off\n}\n" + sites)
        self.start()

    def start(self):
        homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(self.folder))
        self._run(self._program, "run", cwd=self.folder, env=os.environ | homes)


def _swap(pattern, replacement, text):
    text, found = re.subn(pattern, replacement, text)
    assert found, pattern
    return text
