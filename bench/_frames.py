"""A light client for Paizhuo: all that the load generator knows of its frames."""

import asyncio
from itertools import count
from typing import Any

from msgspec import Raw, Struct
from msgspec.json import Decoder, encode

from bench._load import Load, Room, Socket, in_turn
from paizhuo import Match
from paizhuo.engine import load_game
from paizhuo.protocol import VERSION


class _Turn(Struct, gc=False):
    decision: int
    legal: list[str]


class _Choices(_Turn, array_like=True):
    pass


class _Info(Struct, gc=False):
    commitment: str | None
    number: int | None = None  # left out of an update


class _Frame(Struct, gc=False):
    """The fields that matter here, of every message. The decoder skips the rest."""

    t: str
    seq: int = 0
    table: str = ""
    turn: _Turn | None = None
    info: _Info | None = None
    seat: int | None = None
    script: dict[str, Any] | None = None
    first: int = 0
    actions: list[tuple[int, str]] | None = None
    code: str = ""


class _Update(Struct, array_like=True, gc=False):
    table: str
    seq: int
    view: Raw
    events: Raw
    to_act: Raw
    clocks: Raw
    turn: _Choices | None = None
    id: str | None = None
    info: _Info | None = None
    t = "update"
    script = actions = None


_decode, _decode_update = Decoder(_Frame).decode, Decoder(_Update).decode
_numbers = count()


class Table(Room):
    def __init__(self, load: Load, game: str, sync: str) -> None:
        super().__init__(load)
        self.game, self.id = game, ""
        self.rules = {"rules": {game: load_game(game).revision}} if sync == "action" else {}
        self.match: Match | None = None  # under action sync; one copy serves all the seats

    async def rejoin(self) -> None:
        """Connect every seat again. Returns once they have, while the table plays on."""
        await asyncio.gather(*(seat.enter("watch") for seat in self.sockets))


class Seat(Socket):
    """Agrees to every match, and chooses uniformly among its legal actions."""

    def __init__(self, table: Table, token: str) -> None:
        super().__init__(table)
        self._table, self._token = table, token
        self._seat: int | None = None
        self._seq = self._number = 0
        self._turn: _Turn | None = None  # the last that was taken up
        self._commitment: str | None = None  # the last that was agreed to
        self._last = b""

    async def enter(self, command: str, **fields: Any) -> None:
        """Open a socket, and wait for the table that the command brings."""
        self._seq, self._turn, self._commitment = 0, None, None
        self._entered = asyncio.Event()
        await self.connect("/ws")
        self.send(encode({"t": "hello", "version": VERSION, "token": self._token}))
        self._command(command, **(fields or {"table": self._table.id}), **self._table.rules)
        await self._entered.wait()
        if self._table.rules and command != "watch":
            self._command("watch", table=self._table.id, **self._table.rules)

    def receive(self, frame: bytes) -> None:
        message: Any = _decode_update(frame) if frame.startswith(b"[") else _decode(frame)
        if message.t == "update" or message.t == "table" or message.t == "actions":
            self._follow(message)
        elif message.code == "unavailable":
            asyncio.get_running_loop().call_later(0.2, self.send, self._last)
        elif message.code == "stale":  # such as a move that a restart came between
            self.load.moves -= 1
        elif message.code:
            self.load.faults.append(frame.decode())

    def _follow(self, message: _Frame) -> None:
        if message.seq > self._seq:
            self._seq = message.seq
            self.room.heard(message.seq)
        if message.t == "table":
            self._table.id, self._seat = message.table, message.seat
            self._entered.set()
        if info := message.info:
            if info.number not in (None, self._number):
                self._number, self._turn = info.number, None
            if info.commitment not in (None, self._commitment) and self._seat is not None:
                self._commitment, nonce = info.commitment, self.load.rng.randbytes(16).hex()
                self._command(
                    "ready", table=self._table.id, commitment=info.commitment, nonce=nonce
                )
        turn = self._run_rules(message) if message.script or message.actions else message.turn
        if turn and not (self._turn and self._turn.decision == turn.decision):
            self._turn = turn
            self.room.think(lambda: self._act(turn))

    def _run_rules(self, message: _Frame) -> _Turn | None:
        table, first, actions = self._table, message.first, message.actions or []
        if script := message.script:
            first, actions, seed = script["first"], script["actions"], script["secret"]
            if not table.match or table.match.secret.hex() != seed:
                given = {"nonces": script["nonces"], "setups": script["setups"]}
                table.match = Match(table.game, seed=bytes.fromhex(seed), **given)
        match = table.match
        assert match and self._seat is not None
        for seat, action in actions[len(match.actions) - first :]:
            match.play(seat, action)
        if self._seat not in match.to_act or first + len(actions) < len(match.actions):
            return None
        decision = sum(seat == self._seat for seat, _ in match.actions)
        return _Turn(decision, list(match.legal(self._seat)))

    def _act(self, turn: _Turn) -> None:
        if turn is self._turn:  # or else it was for a socket that has closed since
            action = self.load.rng.choice(turn.legal)
            self.load.light_moves += action.startswith(("pass", "bid", "call", "rob"))
            self.room.moved(self._seq + 1)
            where = {"table": self._table.id, "match": self._number, "decision": turn.decision}
            self._command("act", **where, action=action)

    def _command(self, t: str, **fields: Any) -> None:
        id = f"{next(_numbers):016x}"  # as long as the page's, since it comes back
        self._last = encode({"t": t, "id": id, **fields})
        self.send(self._last)


async def open_table(
    load: Load, moves: int, game: str = "doudizhu", sync: str = "state", spectators: int = 0
) -> Table:
    """Seat new guests, and return once they have made so many moves."""
    table = Table(load, game, sync)

    async def guest(command: str, **fields: Any) -> None:
        token = (await load.post("/api/guest", {"name": f"Guest {next(_numbers)}"}))["token"]
        await Seat(table, token).enter(command, **fields)

    await guest("create", game=game, sync=sync)
    await in_turn((guest("watch") for _ in range(spectators)), min(spectators, 16))
    played = table.hurry(moves)
    for _ in range(load_game(game).seats - 1):
        await guest("join")
    await played
    return table
