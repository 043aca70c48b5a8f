"""What a seat sees of a position, and the way back from a view to its public parts."""

from paizhuo.games.qianqiuxi import picks
from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.state import State
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.take import Slot, Take
from paizhuo.games.qianqiuxi.wire import Choosing, Draft, Event, Tabled, View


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
        "tables": [[_tabled(tables, face) for face in table] for table in tables.cards],
        "slots": [
            {**_tabled(tables, slot.card), "received": slot.received, "upgraded": slot.upgraded}
            for slot in (take.slots if take else ())
        ],
        "choosing": choosing,
        "discards": state.discards,
        "any_season": state.any_season,
        "scores": tables.scores,
        "breakdowns": [tables.breakdown(0), tables.breakdown(1)],
        "reachable": [_reachable(state, 0), _reachable(state, 1)],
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


def _tabled(tables: Tables, face: str) -> Tabled:
    copied = list(tables.copied.get(face, ()))
    return {"card": face, "copied": copied, "disabled": tables.disabled.get(face)}


def _reachable(state: State, seat: int) -> list[str]:
    catalog, cards = state.catalog, state.tables.cards
    own, theirs = catalog.mask(cards[seat]), catalog.mask(cards[1 - seat])
    to_come = 2 * len(state.hands[seat])
    if state.take and state.phase != "ban" and seat == state.mover:
        to_come += len(state.take.slots)
    return sorted(
        {
            combo.id
            for face in cards[seat]
            for combo in catalog.combos[face]
            if not combo.mask & theirs and 0 < (combo.mask & ~own).bit_count() <= to_come
        }
    )


def _pick_count(state: State, seat: int) -> int | None:
    # In simultaneous picks, the slower seat must learn nothing by waiting.
    public = state.stage != "pick" or (seat == state.solo and state.picked[seat])
    return len(state.picks[seat]) if public else None


def tables_in(catalog: Catalog, view: View) -> Tables:
    marked: list[Tabled] = [*view["tables"][0], *view["tables"][1], *view["slots"]]
    return Tables(
        catalog,
        [[entry["card"] for entry in table] for table in view["tables"]],
        {entry["card"]: tuple(entry["copied"]) for entry in marked if entry["copied"]},
        {entry["card"]: entry["disabled"] for entry in marked if entry["disabled"]},
        view["breakdowns"],
    )


def take_in(view: View, tables: Tables, movers_picks: dict[str, str]) -> Take | None:
    """The take that waits for a target, if there is one."""
    stage, choosing = view["phase"], view["choosing"]
    if choosing is None:
        return None
    assert stage == "copy" or stage == "swap" or stage == "ban"
    slots = [Slot(slot["card"], slot["received"], slot["upgraded"]) for slot in view["slots"]]
    seat = view["to_act"][0]
    return Take(tables, seat, movers_picks, slots, stage, choosing["slot"], choosing["skill"])


def take_after(
    catalog: Catalog, view: View, seat: int, action: str, events: list[Event]
) -> Take | None:
    """A legal take or target, played on tables of its own up to the next choice."""
    verb, *cards = action.split(" ")
    if verb == "discard":
        return None
    tables, picks = tables_in(catalog, view), catalog.by_base(view["picks"])
    if take := take_in(view, tables, picks):
        take.choose(cards[0], events)
        return take
    return Take.begin(tables, seat, picks, cards[0], cards[1], events)
