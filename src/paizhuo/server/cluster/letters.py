"""What nodes send each other."""

from typing import Any, TypeAlias

from msgspec import Struct

from paizhuo.lobby.listing import Listed


class _Letter(Struct, array_like=True, tag=True):
    pass


# A socket's node opens a tunnel to each other node that hosts one of its tables, or the lobby.


class Open(_Letter):
    session: int
    token: str  # its hash
    address: str


class Enter(_Letter):
    """Count the player as online here, in the lobby."""

    session: int
    polling: bool


class Inbound(_Letter):
    session: int
    frame: bytes


class Pulse(_Letter):
    """Send a `beat`."""

    session: int


class Close(_Letter):
    session: int


class Outbound(_Letter):
    session: int
    frame: bytes


class HungUp(_Letter):
    session: int


# To the lobby's node.


class Relist(_Letter):
    table: str
    listed: Listed | None


class Arrived(_Letter):
    player: str
    table: str


class Overview(_Letter):
    pass


class WhoIsOnline(_Letter):
    players: list[str]


class Invite(_Letter):
    sender: str
    who: str
    table: str
    game: str


LobbyQuestion: TypeAlias = Overview | WhoIsOnline | Invite


class Question(_Letter):
    number: int
    about: LobbyQuestion


class Answer(_Letter):
    number: int
    value: Any = None
    refusal: str | None = None  # its code


class Echo(_Letter):
    """From a node to itself, to prove that the bus works."""


TunnelLetter: TypeAlias = Open | Enter | Inbound | Pulse | Close | Outbound | HungUp
Letter: TypeAlias = TunnelLetter | Relist | Arrived | Question | Answer | Echo
