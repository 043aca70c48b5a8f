"""A full position that agrees with what one seat has seen."""

from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Self

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import Catalog, catalog_of
from paizhuo.games.qianqiuxi.picks import SOLO_LIMIT, VERSUS_LIMIT
from paizhuo.games.qianqiuxi.state import FULL_POOL, HAND, State, Terms
from paizhuo.games.qianqiuxi.views import tables_in, take_in
from paizhuo.games.qianqiuxi.wire import Event, View


class Clues:
    """What the events tell a seat about its opponent's hand and picks."""

    def __init__(self, catalog: Catalog, seat: int) -> None:
        self.catalog = catalog
        self.rival = 1 - seat
        self.discarded: dict[str, str] = {}  # base: the face that it keeps in the deck
        self.picks: list[str] = []
        self.settled: set[str] = set()  # bases known to be picked, or known not to be
        # For each unknown card in the hand, oldest first, the cards that it cannot be. A clue
        # holds for the whole hand of that moment, so each mask includes the ones after it.
        self.cannot_be: list[int] = []
        self.pool: list[str] = []

    def copy(self) -> Self:
        other = copy(self)
        other.discarded, other.picks = dict(self.discarded), list(self.picks)
        other.settled, other.cannot_be = set(self.settled), list(self.cannot_be)
        other.pool = list(self.pool)
        return other

    def read(self, event: Event) -> None:
        theirs = event.get("seat") == self.rival
        if event["t"] == "deal":
            self.pool, self.cannot_be = list(event["pool"]), [0] * HAND
        elif event["t"] == "refill":
            self.pool.append(event["card"])
        elif event["t"] == "redeal":
            if theirs and event["why"] == "full":
                self._had_no_match()
            self._rule_out(self.pool)
            self.pool = list(event["pool"])
        elif event["t"] == "discard":
            if theirs:
                self._had_no_match()
                self.held(event["card"])
                self.cannot_be.append(0)
            self.pool.append(event["card"])
            self.discarded[self.catalog.base[event["card"]]] = event["card"]
        elif event["t"] == "take":
            self.pool.remove(event["pool"])
            if theirs:
                self.held(event["hand"])
                self._got(event["pool"])
        elif theirs and event["t"] == "swap":
            self._got(event["target"])
        elif theirs and event["t"] == "upgrade":
            self.picks.append(event["rare"])

    def _rule_out(self, faces: list[str]) -> None:
        mask = self.catalog.mask(faces)
        self.cannot_be = [known | mask for known in self.cannot_be]

    def _had_no_match(self) -> None:
        season = self.catalog.season
        seasons = {season[face] for face in self.pool}
        self._rule_out([card for card in self.catalog.cards if season[card] in seasons])

    def _got(self, face: str) -> None:
        # A common card shows whether it was picked: an upgrade follows, or it does not.
        if not self.catalog.is_rare(face):
            self.settled.add(face)

    def held(self, face: str) -> None:
        """One of the unknown cards has turned out to be this."""
        base, bit = self.catalog.base[face], self.catalog.bit[face]
        if face == base:
            self.settled.add(base)
        elif self.discarded.get(base) != face:
            self.settled.add(base)
            self.picks.append(face)
        # Taking it for the oldest card that it can be rules out no hand that is possible.
        self.cannot_be.remove(next(mask for mask in self.cannot_be if not mask & bit))


def sample(seen: Seen[View, Event], rng: Random, odds: Mapping[str, float] | None = None) -> State:
    """`odds` says, by face, how likely a card is to be in the rival's hand and not in the deck."""
    catalog, view, seat, rival = catalog_of(seen.content), seen.view, seen.seat, 1 - seen.seat
    phase, clues = view["phase"], Clues(catalog, seat)
    for event in seen.events:
        clues.read(event)
    for face in view["revealed"]:
        clues.held(face)
    state = State(
        catalog,
        seen.options,
        [_terms(seen, 0), _terms(seen, 1)],
        tables_in(catalog, view),
        stage=phase if phase == "pick" or phase == "draft" or phase == "over" else "play",
        offer=list(view["draft"]["offer"]) if view["draft"] else [],
        pool=list(view["pool"]),
        turn=view["turn"],
        mover=view["to_act"][0] if view["to_act"] else 1,
        discards=view["discards"],
    )
    have_picked = [event["seat"] for event in seen.events if event["t"] == "pick"]
    state.picked = [state.turn > 0 or side in have_picked for side in (0, 1)]
    state.picks[seat] = catalog.by_base(view["picks"])
    if view["draft"]:
        state.picks[rival] = catalog.by_base(view["draft"]["picks"][rival])
    elif state.picked[rival]:
        state.picks[rival] = catalog.by_base(_rivals_picks(clues, view["pick_counts"][rival], rng))
    if state.turn > 0:
        state.take = take_in(view, state.tables, state.picks[state.mover])
        state.hands[seat] = list(view["hand"])
        state.revealed[seat] = list(view["revealed"])
        state.revealed[rival] = _shown_to_rival(seen, rng)
        _deal_unseen(state, view, clues, rng, odds)
        # A seat that faces a full pool has a match, or the pool would have been redealt.
        while phase == "play" and len(state.pool) == FULL_POOL and not state.can_take():
            _deal_unseen(state, view, clues, rng, odds)
    return state


def _terms(seen: Seen[View, Event], seat: int) -> Terms:
    view, picking = seen.view, seen.view["picking"]
    if view["solo"] == 1 - seat:
        return Terms(follows=True)
    terms = Terms()
    if view["solo"] == seat:
        terms["collection"] = list(catalog_of(seen.content).rares)
    if seat != seen.seat:
        return terms
    if picking:
        terms["remembered"] = list(picking["remembered"])
        if view["solo"] == seat or picking["most"] != VERSUS_LIMIT:
            terms["collection"] = list(picking["choices"])
        if picking["gift"]:
            terms["gift"] = picking["gift"]
        if picking["thresholds"]:
            terms["thresholds"] = list(picking["thresholds"])
    elif view["threshold"] is not None:
        terms["thresholds"] = [view["threshold"]] * (SOLO_LIMIT + 1)
    return terms


def _rivals_picks(clues: Clues, count: int | None, rng: Random) -> list[str]:
    catalog = clues.catalog
    if count is None:
        count = rng.randint(0, VERSUS_LIMIT)
    possible = [rare for rare in catalog.rares if catalog.base[rare] not in clues.settled]
    return clues.picks + catalog.one_per_base(possible, count - len(clues.picks), rng.choice)


def _shown_to_rival(seen: Seen[View, Event], rng: Random) -> list[str]:
    """Some of the seat's own cards, as many as the rival's reveals may have left showing."""
    size, shown = HAND, 0
    for event in seen.events:
        if event["t"] == "reveal" and event["seat"] != seen.seat:
            shown = min(size, shown + event["count"])
        elif (event["t"] == "take" or event["t"] == "discard") and event["seat"] == seen.seat:
            shown -= rng.randrange(size) < shown
            size -= event["t"] == "take"
    return rng.sample(seen.view["hand"], shown)


def _deal_unseen(
    state: State, view: View, clues: Clues, rng: Random, odds: Mapping[str, float] | None
) -> None:
    """Share the cards that the seat cannot see between the rival's hand and the deck."""
    catalog, picks = state.catalog, state.picks[clues.rival]
    on_tables = [*state.tables.cards[0], *state.tables.cards[1]]
    in_slots = [slot["card"] for slot in view["slots"]]
    visible = catalog.mask([*view["hand"], *view["revealed"], *state.pool, *on_tables, *in_slots])
    deck = [clues.discarded.get(c, c) for c in catalog.cards if not catalog.bit[c] & visible]
    rng.shuffle(deck)  # so that samples played on with one seed do not draw alike
    hand = list(view["revealed"])
    for mask in clues.cannot_be:
        faces = [face for face in deck if not catalog.bit[face] & mask]
        (face,) = rng.choices(faces, [odds[face] for face in faces] if odds else None)
        deck.remove(face)
        hand.append(picks.get(face, face))
    state.hands[clues.rival], state.deck = hand, deck
