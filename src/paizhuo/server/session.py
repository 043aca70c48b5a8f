"""One socket's conversation: a hello, then commands, each sent on to whoever decides it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, cast

from msgspec.json import encode

from paizhuo.engine import Refusal
from paizhuo.protocol import VERSION, commands
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Beat, Ok, Welcome
from paizhuo.server import codec, jobs
from paizhuo.server.audience import Receipt
from paizhuo.server.cluster import letters
from paizhuo.server.limits import SOCKETS_PER_PLAYER, UNMETERED, check_tables
from paizhuo.store.credentials import digest
from paizhuo.store.history import load_record
from paizhuo.store.summaries import seated_at
from paizhuo.table.codes import TABLE_CODE, read_code, spell_code
from paizhuo.table.player import Player

if TYPE_CHECKING:
    from paizhuo.server.node import Node

MAX_EARLY_COMMANDS = 1000
MAX_ROUTES = 1000


class Socket(Protocol):
    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class Session:
    __slots__ = (
        "_early",
        "_node",
        "_routes",
        "_socket",
        "_tunnels",
        "address",
        "in_lobby",
        "number",
        "open",
        "player",
        "polling",
        "send",
        "token",
        "watching",
    )
    player: Player  # set once the session is open

    def __init__(self, node: "Node", socket: Socket, address: str) -> None:
        self._node = node
        self._socket: Socket | None = socket
        self._early: list[commands.Command] = []  # what came while the token was being checked
        self._routes: dict[str, str] = {}  # by table, the other node that hosts it
        self._tunnels: tuple[str, ...] = ()  # the other nodes that know of this session
        self.send: Callable[[bytes], None] = socket.send  # until the session ends
        self.address = address
        self.token: str | None = None  # its hash
        self.number = 0
        self.open = False
        self.in_lobby = False  # that of this node
        self.polling = False  # it stands for an HTTP request, and another is likely to follow
        self.watching: set[str] = set()  # the tables on this node

    def refuse(self, id: str | None, refusal: Refusal) -> None:
        self.send(codec.refused(id, refusal))
        self.charge(refusal.code)

    def charge(self, code: str = "") -> None:
        """Count a refusal, or else a needless resend. Too many end the session."""
        if self._node.limits.refused(code, self.address, self.player.id if self.open else None):
            self.end(Code.too_fast)

    def receive(self, frame: bytes) -> None:
        try:
            command = codec.decode(frame)
        except codec.Unreadable as error:
            self.refuse(error.id, error.refusal)
            return
        # Nearly every command is a move at a table that is watched here.
        if command["t"] == "act" and command["table"] in self.watching and self._node.serving:
            self._submit(command["table"], command, (self, command["id"]))
        elif command["t"] == "hello":
            self._hello(command)
        elif self.open:
            self._route(command)
        elif self.token and len(self._early) < MAX_EARLY_COMMANDS:
            self._early.append(command)
        else:
            code = Code.unavailable if self.token else Code.unauthorized
            self.refuse(command["id"], code.refusal("Wait for `welcome` to `hello`."))

    def sign_in(self, token: str) -> None:
        """With the token's hash."""
        self.token = token
        self._node.tasks.start(self._admit(token))

    def beat(self) -> None:
        self.send(encode(Beat(t="beat", tables=self._node.hosts.numbers(self))))
        for node in dict.fromkeys(self._routes.values()):
            self._node.post.send(node, letters.Pulse(self.number))

    def forward(self, to: str, command: commands.Command) -> None:
        """The command is for another node, which answers it."""
        if self.open:
            self._tunnel_to(to)
            self._node.post.send(to, letters.Inbound(self.number, encode(command)))

    def reroute(self, table: str, to: str, command: commands.Command) -> None:
        """Another node hosts the table, and will for as long as that node lives."""
        self.forward(to, command)
        if to in self._tunnels:
            if len(self._routes) >= MAX_ROUTES:
                del self._routes[next(iter(self._routes))]
            self._routes[table] = to

    def depends_on(self, nodes: set[str]) -> bool:
        return not nodes.isdisjoint(self._tunnels)

    def restart(self) -> None:
        """A second `welcome` makes the client watch again, and resend what has had no answer."""
        self._leave_others()
        self._greet()

    def end(self, why: Code | None = None) -> None:
        """Nothing more is sent or obeyed, whether the socket went first or not."""
        if why:
            self.send(codec.refused(None, why.refusal()))
        socket, self._socket, self.send = self._socket, None, _discard
        if socket:
            socket.close()
        if self.open:
            self.open = False
            self._node.hosts.detach(self)
            self._leave_others()
            self._node.sessions.discard(self)

    def _hello(self, hello: commands.Hello) -> None:
        if self.token:
            self.refuse(None, Code.malformed.refusal("A socket says `hello` once."))
        elif hello["version"] != VERSION:
            self.end(Code.wrong_version)
        else:
            self.sign_in(digest(hello["token"]))

    async def _admit(self, token: str) -> None:
        try:
            player = await self._node.authenticate(token) if self._node.serving else None
        except Exception as error:
            self.end(Code[error.code] if isinstance(error, Refusal) else Code.unavailable)
            return
        if not self._node.serving:
            self.end(Code.unavailable)
        elif player is None:
            self.end(Code.unauthorized)
        elif len(self._node.sessions.of(player.id)) >= SOCKETS_PER_PLAYER:
            self.end(Code.too_many_sockets)
        elif self._socket:
            self.player, self.open = player, True
            self._admitted()
            while self._early and self.open:
                self._route(self._early.pop(0))

    def _admitted(self) -> None:
        self._node.sessions.add(self)
        self._greet()

    def _greet(self) -> None:
        node, post = self._node, self._node.post
        self.send(encode(Welcome(t="welcome", player=self.player.profile())))
        self.in_lobby = post.lobby == post.me
        if self.in_lobby:
            node.lobby.enter(self)
        else:
            self._tunnel_to(post.lobby)
            post.send(post.lobby, letters.Enter(self.number, self.polling))

    def _tunnel_to(self, node: str) -> None:
        if node not in self._tunnels:
            self._tunnels += (node,)
            self._node.post.send(node, letters.Open(self.number, self.token or "", self.address))

    def _leave_others(self) -> None:
        """Leave the lobby, and the tables on other nodes."""
        if self.in_lobby:
            self.in_lobby = False
            self._node.lobby.leave(self)
        for node in self._tunnels:
            self._node.post.send(node, letters.Close(self.number))
        self._tunnels = ()
        self._routes.clear()

    def _route(self, command: commands.Command) -> None:
        node = self._node
        try:
            if not node.serving:  # as just after a freeze, when what it holds may be out of date
                raise Code.unavailable.refusal()
            if command["t"] not in UNMETERED:
                node.limits.command(command["t"], self.address, self.player.id)
            if "table" in command:
                self._at_table(cast(commands.TableCommand, command))
            elif command["t"] == "create":
                node.tasks.start(self._create(command))
            elif command["t"] == "ping":
                self.beat()
                self.send(encode(Ok(t="ok", id=command["id"])))
            elif self.in_lobby:
                node.lobby.obey(self, cast(commands.LobbyCommand, command))
                self.send(encode(Ok(t="ok", id=command["id"])))
            else:
                self.forward(node.post.lobby, command)
        except Refusal as refusal:
            self.refuse(command["id"], refusal)

    def _at_table(self, command: commands.TableCommand) -> None:
        table = command["table"]
        if table not in self.watching and table not in self._routes:
            self._node.limits.lookup(self.address, self.player.id)
            table = read_code(table)
            if len(table) != TABLE_CODE or not (table.isascii() and table.isalnum()):
                raise Code.unknown_table.refusal()
        if command["t"] in ("join", "watch"):
            self._arriving(table)
        if table in self._routes:
            self.forward(self._routes[table], command)
        else:
            self._submit(table, command)

    def _submit(
        self, table: str, command: commands.TableCommand, receipt: Receipt | None = None
    ) -> None:
        digest = codec.digest(self.player, command).hex()
        self._node.hosts.send(table, jobs.Command(self, command, digest, receipt))

    def _arriving(self, table: str) -> None:
        self._node.reception.arrived(self.player.id, table)

    async def _create(self, command: commands.Create) -> None:
        # The code follows from the command, so a resend finds the table that it made before.
        digest, database = codec.digest(self.player, command), self._node.database
        table, job = spell_code(digest), jobs.Command(self, command, digest.hex())
        try:
            check_tables(await database.read(seated_at, self.player.id), table)
            if "deal" in command:
                if not command["deal"].isalnum():
                    raise Code.unknown_match.refusal()
                job.earlier = await database.read(load_record, command["deal"])
        except Exception as error:
            job.refused(error if isinstance(error, Refusal) else Code.unavailable.refusal())
        else:
            if self.open:
                self._node.hosts.send(table, job)


def _discard(frame: bytes) -> None:
    pass
