"""A client as docs/protocol.md describes one: it reconnects, resends and resyncs."""

from dataclasses import dataclass

from msgspec.json import encode

from paizhuo.protocol import VERSION
from paizhuo.table.player import Player
from tests.simulation.machine import Socket

RETRY = 0.6
SILENT_BEATS = 2.2


@dataclass
class Sent:
    account: Player
    command: dict
    times: int = 0
    answer: dict | None = None


class Tab:
    """It shows one table. Whoever uses it overrides `changed`, and `heard` for the lobby."""

    def __init__(self, world, account):
        self.world, self.account = world, account
        self.table = None
        self.state = None  # None until a snapshot has come
        self.pending = {}
        self.welcomed = False
        self._socket = None
        self._heard = self._attempts = 0
        self._timer = world.outside.call_later(world.delay(), self._connect)

    def changed(self):
        pass

    def heard(self, message):
        pass

    def command(self, t, **fields):
        id = str(len(self.world.ledger.sent))
        self.pending[id] = sent = Sent(self.account, {"t": t, "id": id, **fields})
        self.world.ledger.sent.append(sent)
        self._write(sent)
        return sent

    def drop(self, absence=0.0, noticed_after=0.0):
        """Lose the socket, and come back after `absence` seconds; with None, never."""
        if self._socket:
            self._socket.cut(noticed_after)
        self._socket, self.welcomed, self.state = None, False, None
        self._timer.cancel()
        if absence is not None:
            wait = absence + self.world.rng.uniform(0.1, 1) * RETRY
            self._timer = self.world.outside.call_later(wait, self._connect)

    def connected_for(self):
        return self.world.time.now - self._socket.opened if self._socket else 0

    def closed(self, socket):
        if socket is self._socket:
            self.drop()

    def receive(self, socket, messages):
        if socket is not self._socket:
            return
        self._heard = self.world.time.now
        for message in messages:
            kind = message["t"]
            if kind == "welcome":
                self.welcomed, self.state, self._attempts = True, None, 0
                for sent in self.pending.values():
                    self._write(sent)
            elif kind in ("ok", "refused"):
                self._answered(message)
            elif kind == "beat":
                if self.state and message["tables"].get(self.table, 0) > self.state["seq"]:
                    self.state = None
            elif "seq" in message and message["table"] == self.table:
                self._follow(message)
            self.heard(message)
        self.changed()

    def _connect(self):
        world = self.world
        # A load balancer's health check is soon up to date, but not at once.
        healthy = [each for each in world.machines if each.node.serving and each.listening]
        machine = world.rng.choice((self._attempts and healthy) or world.machines)
        self._attempts += 1
        if machine.listening and not machine.process.frozen:
            self._socket, self._heard = Socket(world, machine, self), world.time.now
            self._socket.write(encode({"t": "hello", "version": VERSION, "token": self.account.id}))
            self._mind_silence()
        else:
            self.drop()

    def _mind_silence(self):
        limit = self._heard + SILENT_BEATS * self.world.timing.heartbeat
        if limit > self.world.time.now:
            self._timer = self.world.outside.call_at(limit, self._mind_silence)
        else:
            self.drop()

    def _write(self, sent):
        if self.welcomed and not sent.answer:
            sent.times += 1
            self._socket.write(encode(sent.command))

    def _answered(self, answer):
        sent = self.pending.get(answer["id"])
        if sent and answer.get("code") == "unavailable":
            self.world.outside.call_later(RETRY, self._write, sent)
        elif sent:
            sent.answer = answer
            del self.pending[answer["id"]]

    def _follow(self, message):
        kind, state = message["t"], self.state
        if kind == "table":
            state = self.state = message
        elif state is None or message["seq"] <= state["seq"]:
            return
        elif message["seq"] > state["seq"] + 1:
            self.state = None
            return
        elif kind == "update":
            state["view"] = state["view"] | message["view"]
            state["events"] = state["events"] + message["events"]
            state["to_act"], state["turn"] = message["to_act"], message["turn"]
            state["info"] |= message["info"] or {}
        elif kind == "readied":
            state["info"]["seats"][message["seat"]]["ready"] = True
        state["seq"] = message["seq"]
        self.world.ledger.shown(self.account, state)
