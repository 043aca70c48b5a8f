"""Quick match: wait in a queue, be offered opponents, confirm, and get a table."""

from bisect import insort
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from paizhuo.engine import load_game, resolve_options
from paizhuo.lobby import Tell
from paizhuo.protocol import messages
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import OptionValues
from paizhuo.table.player import Player

CONFIRM_WITHIN = 20.0
# How long a place is kept for a player between two sockets or two requests.
LINGER = 10.0
# How long a found table is kept for a player who has not come to it.
REMEMBER = 120.0


class Pool(NamedTuple):
    game: str
    preset: str | None  # None for the game's default


@dataclass(eq=False)
class Ticket:
    player: Player
    pool: Pool
    since: float
    place: int
    automatic: bool
    holders: set[object] = field(default_factory=set)  # the sockets and requests that wait
    expires: float | None = None
    offer: "Offer | None" = None
    table: str | None = None


@dataclass(eq=False)
class Offer:
    id: int
    tickets: list[Ticket]
    options: OptionValues
    expires: float
    arrivals: list[Ticket] = field(default_factory=list)  # in order of first confirming
    confirmed: set[Ticket] = field(default_factory=set)  # the present terms
    swap: bool = False
    proposer: Player | None = None

    @property
    def agreed(self) -> bool:
        return len(self.confirmed) == len(self.tickets)

    @property
    def players(self) -> list[Player]:
        order = self.arrivals + [each for each in self.tickets if each not in self.arrivals]
        return [ticket.player for ticket in (reversed(order) if self.swap else order)]


class Queues:
    """`seat` is handed each agreed offer, and answers through `seated` once its table is stored."""

    def __init__(
        self, tell: Tell, seat: Callable[[Offer], None], confirm_within: float = CONFIRM_WITHIN
    ) -> None:
        self._tell, self._seat, self._confirm_within = tell, seat, confirm_within
        self._tickets: dict[Player, Ticket] = {}  # one each, so two tabs never meet
        self._waiting: dict[Pool, list[Ticket]] = {}
        self._serial = count(1)

    def seeking(self) -> dict[str, int]:
        sizes: Counter[str] = Counter()
        for pool, queue in self._waiting.items():
            sizes[pool.game] += len(queue)
        return dict(sizes)

    def seek(
        self,
        player: Player,
        game: str,
        preset: str | None,
        automatic: bool,
        holder: object,
        now: float,
    ) -> None:
        """Join a queue, or keep the place in it. The ticket lasts until `release(holder)`."""
        default = _options(Pool(game, None)).get("preset")
        pool = Pool(game, None if preset == default else preset)
        _options(pool)  # refuses an unknown preset
        ticket = self._tickets.get(player)
        if ticket is None or ticket.pool != pool:
            self.cancel(player, now)
            ticket = self._tickets[player] = Ticket(player, pool, now, next(self._serial), False)
            self._waiting.setdefault(pool, []).append(ticket)
        ticket.automatic = automatic
        if ticket.table is None:
            ticket.holders.add(holder)
            ticket.expires = None
        if automatic and ticket.offer and not ticket.offer.agreed:
            self._settle(ticket.offer, now)
        else:
            self._report(ticket, now)
        self._match(pool, now)

    def release(self, player: Player, holder: object, now: float, *, dropped: bool = False) -> None:
        """The place is kept for a while. For a player who has `dropped`, nothing is confirmed."""
        ticket = self._tickets.get(player)
        if ticket and holder in ticket.holders:
            ticket.holders.remove(holder)
            if not ticket.holders:
                ticket.expires = now + LINGER
                ticket.automatic &= not dropped

    def cancel(self, player: Player, now: float) -> None:
        if ticket := self._tickets.get(player):
            self._drop([ticket], "cancelled", now)

    def confirm(self, player: Player, offer_id: str, now: float) -> None:
        ticket = self._tickets.get(player)
        if ticket and (ticket.table or (ticket.offer and ticket.offer.agreed)):
            return  # a resend
        ticket, offer = self._offered(player, offer_id)
        _sign(offer, ticket)
        self._settle(offer, now)

    def propose(
        self, player: Player, offer_id: str, options: OptionValues, swap: bool, now: float
    ) -> None:
        ticket, offer = self._offered(player, offer_id)
        terms = dict(resolve_options(load_game(ticket.pool.game), {**offer.options, **options}))
        if terms.get("preset") != offer.options.get("preset"):
            raise Code.bad_options.refusal("The preset is the queue's, and cannot change.")
        if (terms, swap) != (offer.options, offer.swap):
            offer.id, offer.expires = next(self._serial), now + self._confirm_within
            offer.options, offer.swap, offer.proposer = terms, swap, player
            offer.confirmed.clear()
        _sign(offer, ticket)
        self._settle(offer, now)

    def seated(self, offer: Offer, table: str | None, now: float) -> None:
        """The offer's table is stored; or, with None, it could not be."""
        tickets = [each for each in offer.tickets if self._tickets.get(each.player) is each]
        if table is None:
            self._drop(tickets, "cancelled", now)
            return
        for ticket in tickets:
            ticket.offer, ticket.table, ticket.expires = None, table, now + REMEMBER
            ticket.holders.clear()
            self._report(ticket, now)

    def arrived(self, player: Player, table: str) -> None:
        """The player has come to the table, so a new search is a search for another."""
        if player in self._tickets and self._tickets[player].table == table:
            del self._tickets[player]

    def remind(self, player: Player, now: float) -> None:
        if player in self._tickets:
            self._report(self._tickets[player], now)

    def tick(self, now: float) -> None:
        lapsed = [
            ticket
            for ticket in self._tickets.values()
            if (ticket.expires is not None and ticket.expires <= now)
            or (
                ticket.offer
                and ticket.offer.expires <= now
                and ticket not in ticket.offer.confirmed
            )
        ]
        self._drop(lapsed, "lapsed", now)

    def _offered(self, player: Player, offer_id: str) -> tuple[Ticket, Offer]:
        ticket = self._tickets.get(player)
        if (
            not ticket
            or not ticket.offer
            or str(ticket.offer.id) != offer_id
            or ticket.offer.agreed
        ):
            raise Code.no_offer.refusal()
        return ticket, ticket.offer

    def _match(self, pool: Pool, now: float) -> None:
        queue, seats = self._waiting[pool], load_game(pool.game).seats
        while group := _first_group(queue, seats):
            offer = Offer(next(self._serial), group, _options(pool), now + self._confirm_within)
            for ticket in group:
                queue.remove(ticket)
                ticket.offer = offer
            self._settle(offer, now)

    def _settle(self, offer: Offer, now: float) -> None:
        for ticket in offer.tickets:
            if ticket.automatic:
                _sign(offer, ticket)
        for ticket in offer.tickets:
            self._report(ticket, now)
        if offer.agreed:
            self._seat(offer)

    def _drop(self, tickets: list[Ticket], why: Literal["cancelled", "lapsed"], now: float) -> None:
        """Remove the tickets. Whoever was offered to them goes back to their old place."""
        for ticket in tickets:
            del self._tickets[ticket.player]
            if ticket.offer is None and ticket.table is None:
                self._waiting[ticket.pool].remove(ticket)
        offers = [ticket.offer for ticket in tickets if ticket.offer and not ticket.offer.agreed]
        for offer in dict.fromkeys(offers):
            for other in offer.tickets:
                other.offer = None
                if self._tickets.get(other.player) is other:
                    insort(self._waiting[other.pool], other, key=lambda ticket: ticket.place)
                    self._report(other, now)
        for ticket in tickets:
            if ticket.table is None:
                ticket.offer = None
                self._report(ticket, now, why)
        for pool in dict.fromkeys(ticket.pool for ticket in tickets):
            self._match(pool, now)

    def _report(
        self, ticket: Ticket, now: float, ended: Literal["cancelled", "lapsed"] | None = None
    ) -> None:
        offer = ticket.offer
        search = messages.Search(
            t="search",
            state=ended or ("found" if ticket.table else "offer" if offer else "waiting"),
            game=ticket.pool.game,
            preset=ticket.pool.preset,
            waited_ms=round((now - ticket.since) * 1000),
            offer=_describe(offer, now) if offer else None,
            table=ticket.table,
        )
        self._tell(ticket.player, search)


def _options(pool: Pool) -> OptionValues:
    chosen = {} if pool.preset is None else {"preset": pool.preset}
    return dict(resolve_options(load_game(pool.game), chosen))


def _sign(offer: Offer, ticket: Ticket) -> None:
    offer.confirmed.add(ticket)
    if ticket not in offer.arrivals:
        offer.arrivals.append(ticket)


def _first_group(queue: list[Ticket], seats: int) -> list[Ticket] | None:
    """The longest-waiting players who can sit together."""
    for start in range(len(queue) - seats + 1):
        group: list[Ticket] = []
        for ticket in queue[start:]:
            if not any(_at_odds(ticket.player, other.player) for other in group):
                group.append(ticket)
                if len(group) == seats:
                    return group
    return None


def _at_odds(one: Player, other: Player) -> bool:
    return one.id in other.blocked or other.id in one.blocked


def _describe(offer: Offer, now: float) -> messages.Offer:
    return messages.Offer(
        id=str(offer.id),
        players=[player.profile() for player in offer.players],
        confirmed=[ticket.player.id for ticket in offer.arrivals if ticket in offer.confirmed],
        options=offer.options,
        swap=offer.swap,
        proposer=offer.proposer.id if offer.proposer else None,
        expires_ms=max(0, round((offer.expires - now) * 1000)),
    )
