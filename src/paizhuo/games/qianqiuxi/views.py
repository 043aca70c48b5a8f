"""What a seat sees of a position, and the way back from a view to its public parts."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from paizhuo.games.qianqiuxi import picks
from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.state import State
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.take import Slot, Take
from paizhuo.games.qianqiuxi.wire import Choosing, Draft, Event, View


def view_of(state: State, seat: int | None) -> View:
    tables, take, phase, to_act = state.tables, state.take, state.phase, state.to_act
    draft: Draft | None = None
    if state.options["rares"] == "draft":
        draft = {"offer": list(state.offer), "picks": [[*own.values()] for own in state.picks]}
    choosing: Choosing | None = None
    if take:
        choosing = {"card": take.chooser, "slot": take.slot, "skill": take.skill}
    view: View = {
        "phase": phase,
        "to_act": list(to_act),
        "turn": state.turn,
        "solo": state.solo,
        "draft": draft,
        "pool": list(state.pool),
        "tables": [list(table) for table in tables.cards],
        "copied": {face: list(rares) for face, rares in tables.copied.items()},
        "disabled": dict(tables.disabled),
        "slots": [
            {"card": slot.card, "received": slot.received, "upgraded": slot.upgraded}
            for slot in (take.slots if take else ())
        ],
        "choosing": choosing,
        "discards": state.discards,
        "any_season": state.any_season,
        "scores": tables.scores,
        "breakdowns": list(tables.counted),
        "reachable": _reachable(state),
        "hand_counts": [len(hand) for hand in state.hands],
        "deck_count": len(state.deck),
        "pick_counts": [_pick_count(state, 0), _pick_count(state, 1)],
        "hand": [],
        "must_discard": False,
        "picks": [],
        "revealed": [],
        "picking": None,
        "threshold": None,
    }
    if seat is not None:
        view["hand"] = list(state.hands[seat])
        view["must_discard"] = phase == "play" and seat in to_act and not state.can_take()
        view["picks"] = list(state.picks[seat].values())
        view["revealed"] = list(state.revealed[seat])
        view["threshold"] = picks.threshold(state, seat)
        if phase == "pick" and seat in to_act:
            view["picking"] = picks.picking(state, seat)
    return view


def _reachable(state: State) -> list[list[str]]:
    first, second = map(state.catalog.mask, state.tables.cards)
    to_come = [2 * len(hand) for hand in state.hands]
    if state.take and state.phase != "ban":
        to_come[state.mover] += len(state.take.slots)
    return [
        list(_within_reach(state.catalog, first, second, to_come[0])),
        list(_within_reach(state.catalog, second, first, to_come[1])),
    ]


@lru_cache(maxsize=64)  # each move is viewed from every seat in a row
def _within_reach(catalog: Catalog, own: int, theirs: int, to_come: int) -> Sequence[str]:
    return [
        id
        for id, mask in catalog.combo_masks
        if mask & own and not mask & theirs and 0 < (mask & ~own).bit_count() <= to_come
    ]


def _pick_count(state: State, seat: int) -> int | None:
    # In simultaneous picks, the slower seat must learn nothing by waiting.
    public = state.stage != "pick" or (seat == state.solo and state.picked[seat])
    return len(state.picks[seat]) if public else None


def tables_in(catalog: Catalog, view: View) -> Tables:
    return Tables(
        catalog,
        [list(table) for table in view["tables"]],
        {face: tuple(rares) for face, rares in view["copied"].items()},
        dict(view["disabled"]),
        view["breakdowns"],
    )


def take_in(view: View, tables: Tables, movers_picks: Mapping[str, str]) -> Take | None:
    """The take that waits for a target, if there is one."""
    stage, choosing = view["phase"], view["choosing"]
    if choosing is None:
        return None
    assert stage == "copy" or stage == "swap" or stage == "ban"
    slots = [Slot(slot["card"], slot["received"], slot["upgraded"]) for slot in view["slots"]]
    seat = view["to_act"][0]
    return Take(tables, seat, movers_picks, slots, stage, choosing["slot"], choosing["skill"])


def take_after(
    view: View, tables: Tables, picks: Mapping[str, str], action: str, events: list[Event]
) -> Take:
    """The mover's legal take or target, played on a copy of `tables` up to the next choice."""
    _, *cards = action.split(" ")
    tables = tables.copy()
    if take := take_in(view, tables, picks):
        take.choose(cards[0], events)
        return take
    return Take.begin(tables, view["to_act"][0], picks, cards[0], cards[1], events)
