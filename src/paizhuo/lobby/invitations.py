"""Invitations from one player to another."""

from dataclasses import dataclass
from itertools import count
from typing import Literal

from paizhuo.lobby import Tell
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Invitation, Reply
from paizhuo.table.player import Player

LIFETIME = 60.0


@dataclass(frozen=True)
class _Open:
    sender: Player
    guest: Player
    table: str
    game: str
    expires: float


class Invitations:
    def __init__(self, tell: Tell) -> None:
        self._tell = tell
        self._open: dict[str, _Open] = {}
        self._serial = count(1)

    def invite(self, sender: Player, guest: Player, table: str, game: str, now: float) -> str:
        # A block reads as a refusal, so that it cannot be found out.
        if sender.id in guest.blocked:
            raise Code.declined.refusal()
        # Inviting again, or a resent command, makes no second invitation.
        for id, other in self._open.items():
            if (other.sender, other.guest, other.table) == (sender, guest, table):
                return id
        id = f"{table}.{next(self._serial)}"
        self._open[id] = _Open(sender, guest, table, game, now + LIFETIME)
        self._deliver(id, now)
        return id

    def respond(self, guest: Player, id: str, accept: bool) -> None:
        if id not in self._open or self._open[id].guest is not guest:
            raise Code.no_invitation.refusal()
        self._end(id, "accepted" if accept else "declined")

    def remind(self, guest: Player, now: float) -> None:
        """Tell a player who has just connected what is waiting for them."""
        for id, invitation in self._open.items():
            if invitation.guest is guest:
                self._deliver(id, now)

    def tick(self, now: float) -> None:
        for id in [id for id, invitation in self._open.items() if invitation.expires <= now]:
            self._end(id, "no_answer")

    def _deliver(self, id: str, now: float) -> None:
        invitation = self._open[id]
        message = Invitation(
            t="invitation",
            invitation=id,
            sender=invitation.sender.profile(),
            table=invitation.table,
            game=invitation.game,
            expires_ms=round((invitation.expires - now) * 1000),
        )
        self._tell(invitation.guest, message)

    def _end(self, id: str, answer: Literal["accepted", "declined", "no_answer"]) -> None:
        invitation = self._open.pop(id)
        reply = Reply(t="reply", invitation=id, player=invitation.guest.profile(), answer=answer)
        self._tell(invitation.sender, reply)
        self._tell(invitation.guest, reply)
