"""Reading commands from the socket, and writing refusals to it."""

from functools import reduce
from hashlib import blake2b
from operator import or_
from typing import Annotated, Any, get_args, get_type_hints

import msgspec

from paizhuo.engine import Refusal
from paizhuo.protocol import MAX_COMMAND_BYTES
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Command, Hello
from paizhuo.protocol.messages import Refused
from paizhuo.table.codes import TABLE_CODE
from paizhuo.table.player import Player

MAX_ID = 64


class Unreadable(Exception):
    def __init__(self, id: str | None, refusal: Refusal) -> None:
        self.id, self.refusal = id, refusal


def _struct(kind: type) -> type[msgspec.Struct]:
    """The command as a tagged Struct, so that one pass finds its kind and checks all of it."""
    hints = get_type_hints(kind)
    (tag,) = get_args(hints.pop("t"))
    if "id" in hints:
        hints["id"] = Annotated[str, msgspec.Meta(max_length=MAX_ID)]
    fields: list[Any] = [
        (name, hint) if name in vars(kind)["__required_keys__"] else (name, hint, msgspec.UNSET)
        for name, hint in hints.items()
    ]
    # A later version's `hello` may have more fields, and should hear that its version is wrong.
    strict = kind is not Hello
    return msgspec.defstruct(
        kind.__name__, fields, tag_field="t", tag=tag, kw_only=True, forbid_unknown_fields=strict
    )


_COMMAND = msgspec.json.Decoder(reduce(or_, map(_struct, (Hello, *get_args(Command)))))
_FIELDS = msgspec.json.Decoder(dict[str, msgspec.Raw])


def decode(frame: bytes) -> Command | Hello:
    if len(frame) > MAX_COMMAND_BYTES:
        limit = f"A command has up to {MAX_COMMAND_BYTES} bytes."
        raise Unreadable(_find_id(frame), Code.too_large.refusal(limit))
    try:
        command: Command | Hello = msgspec.to_builtins(_COMMAND.decode(frame))
    except (ValueError, RecursionError) as error:
        raise Unreadable(_find_id(frame), Code.malformed.refusal(f"{error}.")) from None
    return command


def _find_id(frame: bytes) -> str | None:
    try:
        id = msgspec.json.decode(_FIELDS.decode(frame)["id"], type=str)
    except (ValueError, RecursionError, KeyError):
        return None
    return id if len(id) <= MAX_ID else None


def digest(player: Player, command: Command) -> bytes:
    """The same for a resend, and for nothing else.

    It covers the whole command, so a client that reuses an id for a new move does not lose it.
    `decode` has put its fields in order.
    """
    return blake2b(player.salt + msgspec.json.encode(command), digest_size=TABLE_CODE).digest()


def refused(id: str | None, refusal: Refusal) -> bytes:
    message = Refused(t="refused", id=id, code=refusal.code, message=str(refusal))
    if refusal.about is not None:
        message["about"] = refusal.about
    return msgspec.json.encode(message)
