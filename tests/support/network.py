"""A bad network between a client and a test's server."""

import socket
import threading
from contextlib import suppress


class Network:
    """A TCP relay on loopback. Connect to `url` instead of to the server."""

    def __init__(self, server):
        self.server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._ends = []
        self._dead = set()
        self.carried = []  # the size of each piece, in either direction
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self.cut()

    def cut(self):
        """Close every connection."""
        ends, self._ends = self._ends, []
        for pair in ends:
            for end in pair:
                _hang_up(end)

    def lose_replies(self):
        """The open connections still reach the server, but hear nothing more."""
        self._dead |= {far for _, far in self._ends}

    def go_silent(self):
        """The open connections carry nothing more, and neither end is told."""
        self._dead |= {end for pair in self._ends for end in pair}

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                try:
                    far = socket.create_connection(("127.0.0.1", self.server.port))
                except OSError:
                    _hang_up(near)
                    continue
                self._ends.append((near, far))
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if source not in self._dead:
                    self.carried.append(len(data))
                    sink.sendall(data)
        if source not in self._dead:
            _hang_up(sink)


def _hang_up(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()
