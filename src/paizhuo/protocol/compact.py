"""The one message that travels as an array, because there is one for every move and watcher."""

from typing import Any

from paizhuo.protocol.messages import Message, Ok, Turn, Update


def expand(sent: Any) -> list[Message]:
    """The messages in a decoded frame."""
    if not isinstance(sent, list):
        return [sent]
    table, seq, view, events, to_act, clocks, turn, id, info = sent + [None] * (9 - len(sent))
    update = Update(
        t="update",
        table=table,
        seq=seq,
        view=view,
        events=events,
        to_act=to_act,
        clocks=clocks,
        turn=turn and Turn(decision=turn[0], legal=turn[1], previews=turn[2]),
        info=info,
    )
    return [update] if id is None else [update, Ok(t="ok", id=id, seq=seq)]
