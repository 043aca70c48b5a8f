"""One socket's conversation: a hello, then commands, each sent on to whoever decides it."""

import logging
from typing import TYPE_CHECKING, Protocol, cast

from msgspec.json import encode

from paizhuo.engine import Refusal
from paizhuo.protocol import VERSION, commands
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Beat, Ok, Welcome
from paizhuo.server import codec, jobs
from paizhuo.store.credentials import digest
from paizhuo.store.history import load_record
from paizhuo.table.codes import TABLE_CODE, read_code, spell_code
from paizhuo.table.player import Player

if TYPE_CHECKING:
    from paizhuo.server.node import Node

log = logging.getLogger(__name__)

MAX_EARLY_COMMANDS = 1000


class Socket(Protocol):
    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class Session:
    __slots__ = ("_early", "_node", "_socket", "open", "player", "token", "watching")
    player: Player  # set once the session is open

    def __init__(self, node: "Node", socket: Socket) -> None:
        self._node = node
        self._socket: Socket | None = socket
        self._early: list[commands.Command] = []  # what came while the token was being checked
        self.token: str | None = None  # its hash
        self.open = False
        self.watching: set[str] = set()

    def send(self, frame: bytes) -> None:
        if self._socket:
            self._socket.send(frame)

    def receive(self, frame: bytes) -> None:
        try:
            command = codec.decode(frame)
        except codec.Unreadable as error:
            self.send(error.frame)
            return
        if command["t"] == "hello":
            self._hello(command)
        elif self.open:
            self._route(command)
        elif self.token and len(self._early) < MAX_EARLY_COMMANDS:
            self._early.append(command)
        else:
            code = Code.unavailable if self.token else Code.unauthorized
            self.send(codec.refused(command["id"], code.refusal("Wait for `welcome` to `hello`.")))

    def beat(self) -> None:
        self.send(encode(Beat(t="beat", tables=self._node.hosts.numbers(self))))

    def end(self, why: Code | None = None) -> None:
        """Nothing more is sent or obeyed, whether the socket went first or not."""
        if why:
            self.send(codec.refused(None, why.refusal()))
        socket, self._socket = self._socket, None
        if socket:
            socket.close()
        if self.open:
            self.open = False
            self._node.hosts.detach(self)
            self._node.lobby.leave(self)

    def _hello(self, hello: commands.Hello) -> None:
        if self.token:
            self.send(codec.refused(None, Code.malformed.refusal("A socket says `hello` once.")))
        elif hello["version"] != VERSION:
            self.end(Code.wrong_version)
        else:
            self.token = digest(hello["token"])
            self._node.tasks.start(self._admit(self.token))

    async def _admit(self, token: str) -> None:
        try:
            player = await self._node.authenticate(token)
        except Exception:
            log.exception("A token could not be checked")
            self.end(Code.unavailable)
            return
        if player is None:
            self.end(Code.unauthorized)
        elif self._socket:
            self.player, self.open = player, True
            self.send(encode(Welcome(t="welcome", player=player.profile())))
            self._node.lobby.enter(self)
            while self._early:
                self._route(self._early.pop(0))

    def _route(self, command: commands.Command) -> None:
        node = self._node
        try:
            if command["t"] == "ping":
                self.beat()
            elif command["t"] == "create":
                self._create(command)
                return
            elif "table" in command:
                self._at_table(cast(commands.TableCommand, command))
                return
            else:
                node.lobby.obey(self, command)
        except Refusal as refusal:
            self.send(codec.refused(command["id"], refusal))
        else:
            self.send(encode(Ok(t="ok", id=command["id"])))

    def _at_table(self, command: commands.TableCommand) -> None:
        node, table = self._node, command["table"]
        if table not in self.watching:
            table = read_code(table)
            if len(table) != TABLE_CODE:
                raise Code.unknown_table.refusal()
        if command["t"] == "invite":
            node.lobby.invite(self, table, command)
            return
        if command["t"] in ("join", "watch"):
            node.lobby.queues.arrived(self.player, table)
        node.hosts.send(
            table, jobs.Command(self, command, codec.digest(self.player, command).hex())
        )

    def _create(self, command: commands.Create) -> None:
        # The code follows from the command, so a resend finds the table that it made before.
        digest = codec.digest(self.player, command)
        table, job = spell_code(digest[:TABLE_CODE]), jobs.Command(self, command, digest.hex())
        if "deal" in command:
            self._node.tasks.start(self._create_with_deal(table, job, command["deal"]))
        else:
            self._node.hosts.send(table, job)

    async def _create_with_deal(self, table: str, job: jobs.Command, match: str) -> None:
        try:
            job.earlier = await self._node.database.read(load_record, match)
        except Exception as error:
            job.refused(error if isinstance(error, Refusal) else Code.unavailable.refusal())
        else:
            self._node.hosts.send(table, job)
