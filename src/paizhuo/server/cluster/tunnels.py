"""A socket's presence on other nodes.

The far end of a tunnel is an ordinary session, whose socket is the bus. So tables and the lobby
treat all players alike, wherever they are connected.
"""

from typing import TYPE_CHECKING, assert_never

from paizhuo.protocol import commands
from paizhuo.server.cluster import letters
from paizhuo.server.session import Session

if TYPE_CHECKING:
    from paizhuo.server.node import Node


class Tunnels:
    def __init__(self, node: "Node") -> None:
        self.node = node
        self.visitors: dict[tuple[str, int], Visitor] = {}  # by their own node and number

    def __len__(self) -> int:
        return len(self.visitors)

    def deliver(self, sender: str, letter: letters.TunnelLetter) -> None:
        key = sender, letter.session
        if isinstance(letter, letters.Outbound | letters.HungUp):
            session = self.node.sessions.get(letter.session)
            if session and isinstance(letter, letters.Outbound):
                session.send(letter.frame)
            elif session:
                session.end()
        elif isinstance(letter, letters.Open):
            self.visitors[key] = Visitor(self.node, _Tunnel(self, key), letter.address)
            self.visitors[key].sign_in(letter.token)
        elif key not in self.visitors:
            pass  # it has hung up
        elif isinstance(letter, letters.Inbound):
            self.visitors[key].receive(letter.frame)
        elif isinstance(letter, letters.Enter):
            self.visitors[key].enter_lobby(letter.polling)
        elif isinstance(letter, letters.Pulse):
            self.visitors[key].beat()
        elif isinstance(letter, letters.Close):
            self.visitors.pop(key).end()
        else:
            assert_never(letter)

    def cut(self, dead: set[str]) -> None:
        """These nodes are gone, which is no fault of the players who came through them."""
        for key in [key for key in self.visitors if key[0] in dead]:
            visitor = self.visitors.pop(key)
            tables = list(visitor.watching)
            visitor.end()
            for table in tables:
                self.node.hosts.excuse(table, visitor.player)

    def collapse(self) -> None:
        """This node is the one that is gone, as the others will find."""
        visitors, self.visitors = self.visitors, {}
        for visitor in visitors.values():
            visitor.end()


class Visitor(Session):
    __slots__ = ()

    def forward(self, to: str, command: commands.Command) -> None:
        self.restart()  # its own node is wrong about who hosts what

    def restart(self) -> None:
        self.end()  # which closes the socket, and the client comes back with a new one

    def enter_lobby(self, polling: bool) -> None:
        self.in_lobby, self.polling = True, polling
        if self.open:
            self._node.lobby.enter(self)

    def _admitted(self) -> None:
        if self.in_lobby:
            self._node.lobby.enter(self)

    def _arriving(self, table: str) -> None:
        """Its own node has told the lobby."""


class _Tunnel:
    __slots__ = ("_key", "_tunnels")

    def __init__(self, tunnels: Tunnels, key: tuple[str, int]) -> None:
        self._tunnels, self._key = tunnels, key

    def send(self, frame: bytes) -> None:
        if self._key in self._tunnels.visitors:
            self._tunnels.node.post.send(self._key[0], letters.Outbound(self._key[1], frame))

    def close(self) -> None:
        if self._tunnels.visitors.pop(self._key, None):
            self._tunnels.node.post.send(self._key[0], letters.HungUp(self._key[1]))
