"""The peers' servers, and just enough of their protocols to play peers/light.js."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from picows import WSMsgType

from bench._load import Load, Room, Socket
from bench._runs import Target

FOLDER = Path(__file__).with_name("peers")
SEATS, HAND = 3, 17
# Node comes with the development environment.
_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
_ENV = os.environ | {"PATH": _PATH}


def install() -> None:
    installed = FOLDER / "node_modules" / ".package-lock.json"
    locked = (FOLDER / "package-lock.json").stat().st_mtime
    if not installed.exists() or installed.stat().st_mtime < locked:
        subprocess.run(["npm", "ci"], cwd=FOLDER, env=_ENV, stdout=sys.stderr, check=True)


@contextmanager
def serve(script: str) -> Iterator[Target]:
    env = _ENV | {"NODE_ENV": "production"}
    # The command may be a launcher, which would keep the server alive and add to its memory.
    node = subprocess.check_output(["node", "-p", "process.execPath"], env=env, text=True).strip()
    with subprocess.Popen([node, script], cwd=FOLDER, env=env, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            port = next(line for line in process.stdout if line.strip().isdigit())
            yield Target(int(port), [process.pid])
        finally:
            process.kill()


class _Seat(Socket):
    """Each move brings each seat one frame, so counting them says whose turn it is."""

    def __init__(self, room: Room) -> None:
        self.seat, self.played = len(room.sockets), 0
        self.joined = asyncio.Event()
        super().__init__(room)

    def play(self, place: int) -> bytes:
        raise NotImplementedError

    def hear_move(self) -> None:
        self.played += 1
        self.room.heard(self.played)
        self.take_turn()

    def take_turn(self) -> None:
        if self.played % SEATS == self.seat:
            self.room.think(self._move)

    def _move(self) -> None:
        self.room.moved(self.played + 1)
        self.send(self.play(self.load.rng.randrange(HAND - self.played // SEATS % HAND)))


class _ColyseusSeat(_Seat):
    kind = WSMsgType.BINARY
    JOIN, DATA, STATE, PATCH, PING = 10, 13, 14, 15, 18  # a frame's first byte

    def receive(self, frame: bytes) -> None:
        if frame[0] == self.JOIN:
            self.send(bytes([self.JOIN]))
            self.send(bytes([self.PING]))  # answered once the server has seen to the joining
        elif frame[0] == self.PING:
            self.joined.set()
        elif frame[0] in (self.PATCH, self.DATA):
            self.hear_move()
        elif frame[0] != self.STATE:
            self.load.faults.append(repr(frame))

    def play(self, place: int) -> bytes:
        return b"%c\xa4play%c" % (self.DATA, place)  # MessagePack


async def open_colyseus(load: Load, moves: int, kind: str) -> Room:
    room, path, seats = Room(load), f"/matchmake/create/{kind}", []
    for number in range(SEATS):
        ticket = await load.post(path, {"seat": number})
        path = f"/matchmake/joinById/{ticket['roomId']}"
        seats.append(seat := _ColyseusSeat(room))
        await seat.connect("/{processId}/{roomId}?sessionId={sessionId}".format(**ticket))
        await seat.joined.wait()
    return await _begin(seats[0], moves)


class _BoardgameSeat(_Seat):
    """Socket.IO's text frames, in the game's namespace."""

    def __init__(self, room: Room, match: str) -> None:
        super().__init__(room)
        self._match = match

    def receive(self, frame: bytes) -> None:
        if frame.startswith(b'42/light,["update"'):
            self.hear_move()
        elif frame.startswith(b'42/light,["sync"'):
            self.joined.set()
        elif frame.startswith(b"40"):
            self.send(self._event("sync", self._match, str(self.seat), None, SEATS))
        elif frame.startswith(b"0"):
            self.send(b"40/light,")
        elif frame == b"2":
            self.send(b"3")

    def play(self, place: int) -> bytes:
        move = {"type": "play", "args": [place], "playerID": str(self.seat)}
        action = {"type": "MAKE_MOVE", "payload": move}
        return self._event("update", action, self.played, self._match, str(self.seat))

    @staticmethod
    def _event(*parts: object) -> bytes:
        return b"42/light," + json.dumps(parts).encode()


async def open_boardgameio(load: Load, moves: int) -> Room:
    room, match = Room(load), uuid4().hex[:11]  # as long as the IDs that its lobby makes
    seats = [_BoardgameSeat(room, match) for _ in range(SEATS)]
    for seat in seats:
        await seat.connect("/socket.io/?EIO=4&transport=websocket")
        await seat.joined.wait()
    return await _begin(seats[0], moves)


async def _begin(first: _Seat, moves: int) -> Room:
    played = first.room.hurry(moves)
    first.take_turn()
    await played
    return first.room
