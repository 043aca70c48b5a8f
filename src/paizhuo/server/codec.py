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


class Unreadable(Exception):
    def __init__(self, id: str | None, refusal: Refusal) -> None:
        self.id, self.refusal = id, refusal


_OBJECT = msgspec.json.Decoder(dict[str, Any])
# By `t`: the command's fields, and its decoder.
_KINDS = {
    get_args(fields["t"])[0]: (frozenset(fields), msgspec.json.Decoder(kind))
    for kind in (Hello, *get_args(Command))
    for fields in [get_type_hints(kind)]
}


def decode(frame: bytes) -> Command | Hello:
    id = None
    try:
        sent = _OBJECT.decode(frame)
        if isinstance(sent.get("id"), str) and len(sent["id"]) <= MAX_ID:
            id = sent["id"]
        if len(frame) <= MAX_COMMAND_BYTES:
            return _check(frame, sent, id)
    except (ValueError, RecursionError) as error:
        if len(frame) <= MAX_COMMAND_BYTES:
            raise Unreadable(id, Code.malformed.refusal(f"{error}.")) from None
    raise Unreadable(id, Code.too_large.refusal(f"A command has up to {MAX_COMMAND_BYTES} bytes."))


def _check(frame: bytes, sent: dict[str, Any], id: str | None) -> Command | Hello:
    t = sent.get("t")
    if not isinstance(t, str) or t not in _KINDS:
        raise ValueError(f"`t` is one of: {', '.join(_KINDS)}")
    fields, decoder = _KINDS[t]
    # A later version's `hello` may have more fields, and should hear that its version is wrong.
    if t != "hello":
        if id is None:
            raise ValueError(f"A command has an `id`, a text of up to {MAX_ID} characters")
        if not fields.issuperset(sent):
            raise ValueError(f"The fields of `{t}` are: {', '.join(sorted(fields))}")
    command: Command | Hello = decoder.decode(frame)
    return command


def digest(player: Player, command: Command) -> bytes:
    """The same for a resend, and for nothing else.

    It covers the whole command, so a client that reuses an id for a new move does not lose it.
    """
    canonical = msgspec.json.encode(command, order="sorted")
    return blake2b(canonical, key=player.salt, digest_size=16).digest()


def refused(id: str | None, refusal: Refusal) -> bytes:
    message = Refused(t="refused", id=id, code=refusal.code, message=str(refusal))
    if refusal.about is not None:
        message["about"] = refusal.about
    return msgspec.json.encode(message)
