"""Reading commands from the socket, and writing refusals to it."""

from hashlib import blake2b
from typing import Any, get_args, get_type_hints

import msgspec

from paizhuo.engine import Refusal
from paizhuo.protocol import MAX_COMMAND_BYTES
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Command, Hello
from paizhuo.protocol.messages import Refused
from paizhuo.table.player import Player

MAX_ID = 64


class _Head(msgspec.Struct):
    t: Any = None
    id: Any = None


class Unreadable(Exception):
    """Carries the refusal to send back."""

    def __init__(self, id: str | None, refusal: Refusal) -> None:
        self.frame = refused(id, refusal)


_HEAD = msgspec.json.Decoder(_Head)
_DECODERS: dict[str, msgspec.json.Decoder[Any]] = {
    get_args(get_type_hints(kind)["t"])[0]: msgspec.json.Decoder(kind)
    for kind in (Hello, *get_args(Command))
}


def decode(frame: bytes) -> Command | Hello:
    id = None
    try:
        head = _HEAD.decode(frame)
        if isinstance(head.id, str) and len(head.id) <= MAX_ID:
            id = head.id
        if len(frame) <= MAX_COMMAND_BYTES:
            if not isinstance(head.t, str) or head.t not in _DECODERS:
                raise ValueError(f"`t` is one of: {', '.join(_DECODERS)}")
            if id is None and head.t != "hello":
                raise ValueError(f"A command has an `id`, a text of up to {MAX_ID} characters")
            command: Command | Hello = _DECODERS[head.t].decode(frame)
            return command
    except (ValueError, RecursionError) as error:
        if len(frame) <= MAX_COMMAND_BYTES:
            raise Unreadable(id, Code.malformed.refusal(f"{error}.")) from None
    raise Unreadable(id, Code.too_large.refusal(f"A command has up to {MAX_COMMAND_BYTES} bytes."))


def digest(player: Player, command: Command) -> bytes:
    """The same for a resend, and for nothing else.

    It covers the whole command, so a client that reuses an id for a new move does not lose it.
    """
    canonical = msgspec.json.encode(command, order="sorted")
    return blake2b(canonical, key=player.salt, digest_size=16).digest()


def refused(id: str | None, refusal: Refusal) -> bytes:
    return msgspec.json.encode(Refused(t="refused", id=id, code=refusal.code, message=str(refusal)))
