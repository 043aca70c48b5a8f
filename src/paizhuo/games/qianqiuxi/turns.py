"""From the deal to the last take: everything that moves a hand, the pool or the deck."""

from paizhuo.engine import Chance, IllegalAction
from paizhuo.games.qianqiuxi.state import FULL_POOL, HAND, POOL, State
from paizhuo.games.qianqiuxi.take import Take
from paizhuo.games.qianqiuxi.wire import DealSkill, Event, Season

MOST_REDEALS = 100  # in a row


def deal(state: State, chance: Chance, events: list[Event]) -> None:
    state.deck = list(state.catalog.cards)
    for seat, picks in enumerate(state.picks):
        dealt = _draw(state, HAND, chance, "hand")
        # Upgraded cards go to the end, which the bots' tie-breaks depend on.
        state.hands[seat] = [card for card in dealt if card not in picks]
        state.hands[seat] += [picks[card] for card in dealt if card in picks]
    state.pool = _draw(state, POOL, chance, "pool")
    state.stage, state.turn, state.mover, state.picked = "play", 1, 0, [True, True]
    events.append({"t": "deal", "pool": list(state.pool)})
    _prepare_pool(state, chance, events)


def legal(state: State) -> list[str]:
    if state.take:
        return [f"{state.take.stage} {target}" for target in state.take.targets()]
    hand, season, wild = state.hands[state.mover], state.catalog.season, state.any_season
    matches: dict[str, list[str]] = {}
    for other in state.pool:
        matches.setdefault(season[other], []).append(other)
    takes = [
        f"take {mine} {other}"
        for mine in hand
        for other in (state.pool if wild else matches.get(season[mine], ()))
    ]
    return takes or [f"discard {card}" for card in hand]


def take(state: State, hand: str, pool: str, chance: Chance, events: list[Event]) -> None:
    _check_held(state, hand)
    if pool not in state.pool:
        raise IllegalAction("That card is not in the pool.", "not_in_pool")
    if state.catalog.season[hand] != state.catalog.season[pool] and not state.any_season:
        raise IllegalAction("The two cards must share a season.", "season_mismatch")
    _leave_hand(state, hand)
    state.pool.remove(pool)
    seat = state.mover
    state.take = Take.begin(state.tables, seat, state.picks[seat], hand, pool, events)
    _finish_if_resolved(state, state.take, chance, events)


def choose(state: State, target: str, chance: Chance, events: list[Event]) -> None:
    assert state.take
    if target not in state.take.targets():
        raise IllegalAction("This skill cannot target that card.", "invalid_target")
    state.take.choose(target, events)
    _finish_if_resolved(state, state.take, chance, events)


def discard(state: State, card: str, chance: Chance, events: list[Event]) -> None:
    _check_held(state, card)
    if state.can_take():
        raise IllegalAction("You may discard only when you can take nothing.", "must_take")
    _leave_hand(state, card)
    state.pool.append(card)
    (drawn,) = _draw(state, 1, chance, "draw")
    state.hands[state.mover].append(state.picks[state.mover].get(drawn, drawn))
    state.discards += 1
    events.append({"t": "discard", "seat": state.mover, "card": card})
    _prepare_pool(state, chance, events)


def _check_held(state: State, card: str) -> None:
    if card not in state.hands[state.mover]:
        raise IllegalAction("That card is not in your hand.", "not_in_hand")


def _leave_hand(state: State, card: str) -> None:
    state.hands[state.mover].remove(card)
    if card in (shown := state.revealed[1 - state.mover]):
        shown.remove(card)


def _draw(state: State, count: int, chance: Chance, what: str) -> list[str]:
    drawn = chance.sample(state.deck, count, what)
    for card in drawn:
        state.deck.remove(card)
    return drawn


def _finish_if_resolved(state: State, take: Take, chance: Chance, events: list[Event]) -> None:
    if take.stage is not None:
        return
    state.take, state.discards = None, 0
    _reveal(state, take, chance, events)
    if not any(state.hands):
        state.stage = "over"
        return
    _refill(state, take, chance, events)
    state.turn += state.mover
    state.mover = 1 - state.mover
    _prepare_pool(state, chance, events)


def _reveal(state: State, take: Take, chance: Chance, events: list[Event]) -> None:
    seat, shown = take.seat, state.revealed[take.seat]
    for slot in take.slots:
        for skill in state.tables.active_skills(slot.card):
            if skill["kind"] == "reveal":
                count = skill["count"]
                hidden = [card for card in state.hands[1 - seat] if card not in shown]
                shown += chance.sample(hidden, min(count, len(hidden)), "reveal")
                events.append({"t": "reveal", "seat": seat, "by": slot.card, "count": count})


def _refill(state: State, take: Take, chance: Chance, events: list[Event]) -> None:
    slots = [slot for slot in reversed(take.slots) if slot.received]
    slots += [slot for slot in take.slots if not slot.received]
    deals = [
        (slot.card, skill)
        for slot in slots
        for skill in state.tables.active_skills(slot.card)
        if skill["kind"] == "deal"
    ]
    for _, skill in deals:
        if card := _try_deal(state, skill, chance):
            break
    else:
        card = chance.choice(state.deck, "refill")
    state.deck.remove(card)
    state.pool.append(card)
    # The credit follows from the dealt card alone. Whether a skill really worked would tell
    # what the deck holds.
    base = state.catalog.base[card]
    by = next((holder for holder, skill in deals if base in skill["cards"]), None)
    tried = list(dict.fromkeys(holder for holder, _ in deals))
    events.append({"t": "refill", "card": card, "tried": tried, "by": by})


def _try_deal(state: State, skill: DealSkill, chance: Chance) -> str | None:
    wanted = [face for face in state.deck if state.catalog.base[face] in skill["cards"]]
    if not wanted:
        return None
    blanks = [None] * len(wanted) if skill["mode"] == "half" else []
    return chance.choice([*wanted, *blanks], skill["mode"])


def _prepare_pool(state: State, chance: Chance, events: list[Event]) -> None:
    """Redeal until the mover can take or discard."""
    while True:
        for _ in range(MOST_REDEALS):
            if not (season := _crowded_season(state)):
                break
            _redeal(state, season, chance, events)
        if len(state.pool) < FULL_POOL or state.can_take():
            return
        _redeal(state, None, chance, events)


def _crowded_season(state: State) -> Season | None:
    """A season at its limit in the pool, provided that a redeal could bring it under."""
    limit, season_of = int(state.options["season_limit"]), state.catalog.season
    seasons = [season_of[face] for face in state.pool]
    for season in dict.fromkeys(seasons):
        if seasons.count(season) >= limit:
            others = sum(season_of[face] != season for face in state.pool + state.deck)
            if others > POOL - limit:
                return season
    return None


def _redeal(state: State, season: Season | None, chance: Chance, events: list[Event]) -> None:
    state.deck += state.pool
    state.pool = _draw(state, POOL, chance, "redeal")
    events.append(
        {
            "t": "redeal",
            "seat": state.mover,
            "why": "season" if season else "full",
            "season": season,
            "pool": list(state.pool),
        }
    )
