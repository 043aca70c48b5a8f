"""The lobby's host: it connects the queues and invitations to sessions, tables and the store.

Every node has one, but only that of the oldest is sent anything.
"""

from functools import partial
from typing import TYPE_CHECKING, assert_never

from msgspec.json import encode

from paizhuo.engine import Json, Refusal
from paizhuo.lobby.invitations import Invitations
from paizhuo.lobby.listing import Listing
from paizhuo.lobby.queues import Offer, Queues
from paizhuo.protocol import MAX_COMMAND_BYTES, commands
from paizhuo.protocol.api import LobbyInfo
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import LobbyMessage
from paizhuo.server.cluster import letters
from paizhuo.server.services import Services
from paizhuo.store.logs import Append
from paizhuo.store.players import find_players, load_players
from paizhuo.table import opening
from paizhuo.table.codes import TABLE_CODE, spell_code
from paizhuo.table.player import Player, tidy

if TYPE_CHECKING:
    from paizhuo.server.session import Session


class Lobby:
    def __init__(self, services: Services) -> None:
        self._services, self._now = services, services.now
        self._sessions: dict[str, list[Session]] = {}  # by player
        self._invitations = Invitations(self._tell)
        self.queues = Queues(self._tell, self._seat, services.timing.confirm)
        self.listing = Listing()

    def __len__(self) -> int:
        return len(self._sessions)

    def enter(self, session: "Session") -> None:
        self._sessions.setdefault(session.player.id, []).append(session)
        self.queues.remind(session.player, self._now())
        self._invitations.remind(session.player, self._now())

    def leave(self, session: "Session") -> None:
        sessions = self._sessions[session.player.id]
        sessions.remove(session)
        if not sessions:
            del self._sessions[session.player.id]
        self.queues.release(session.player, session, self._now(), dropped=not session.polling)

    def obey(self, session: "Session", command: commands.LobbyCommand) -> None:
        player, now = session.player, self._now()
        if command["t"] == "seek":
            preset, automatic = command.get("preset"), command.get("confirm", False)
            self.queues.seek(player, command["game"], preset, automatic, session, now)
        elif command["t"] == "cancel":
            self.queues.cancel(player, now)
        elif command["t"] == "confirm":
            self.queues.confirm(player, command["offer"], now)
        elif command["t"] == "propose":
            self.queues.propose(player, command["offer"], command["options"], command["swap"], now)
        elif command["t"] == "respond":
            self._invitations.respond(player, command["invitation"], command["accept"])
        else:
            assert_never(command)

    def arrived(self, player: str, table: str) -> None:
        if known := self._services.directory.get(player):
            self.queues.arrived(known, table)

    async def answer(self, question: letters.Question) -> letters.Answer:
        try:
            return letters.Answer(question.number, await self._answer(question.about))
        except Exception as error:
            code = error.code if isinstance(error, Refusal) else Code.unavailable.name
            return letters.Answer(question.number, refusal=code)

    def tick(self, now: float) -> None:
        self.queues.tick(now)
        self._invitations.tick(now)

    async def _answer(self, about: letters.LobbyQuestion) -> Json:
        if isinstance(about, letters.Invite):
            return await self._invite(about)
        if isinstance(about, letters.WhoIsOnline):
            return [player for player in about.players if player in self._sessions]
        return LobbyInfo(
            online=len(self._sessions),
            seeking=self.queues.seeking(),
            open=self.listing.open(),
            watchable=self.listing.watchable(),
        )

    async def _invite(self, invite: letters.Invite) -> str:
        database, directory = self._services.database, self._services.directory
        sender = directory.get(invite.sender)
        if sender is None:
            sender = directory.adopt(*await database.write(load_players, [invite.sender]))
        ids = await database.read(find_players, tidy(invite.who, MAX_COMMAND_BYTES) or "")
        online = [id for id in ids if id in self._sessions and id != sender.id]
        if len(online) > 1:
            raise Code.ambiguous_name.refusal()
        if not online:
            code = Code.yourself if sender.id in ids else Code.offline
            raise (code if ids else Code.unknown_player).refusal()
        guest = self._sessions[online[0]][0].player
        if self.listing.busy(guest):
            raise Code.busy.refusal()
        return self._invitations.invite(sender, guest, invite.table, invite.game, self._now())

    def _tell(self, player: Player, message: LobbyMessage) -> None:
        frame = encode(message)
        for session in self._sessions.get(player.id, ()):
            session.send(frame)

    def _seat(self, offer: Offer) -> None:
        # It is stored with no host, so that it goes to the node of whoever comes first.
        entropy, game = self._services.entropy, offer.tickets[0].pool.game
        id = spell_code(entropy(TABLE_CODE))
        step = opening.match_up(id, game, offer.options, offer.players, entropy)
        append = Append(step, 0, step.table.number_entry(None), None, None)
        self._services.database.submit(append, partial(self._seated, offer, id))

    def _seated(self, offer: Offer, table: str, error: Exception | None) -> None:
        self.queues.seated(offer, None if error else table, self._now())
