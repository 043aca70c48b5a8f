"""What a page shows to help a player, worked out from that seat's view alone."""

from collections.abc import Mapping, Sequence

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.views import tables_in, take_after
from paizhuo.games.qianqiuxi.wire import Event, Preview, View


def previews(seen: Seen[View, Event], actions: Sequence[str]) -> list[Preview]:
    view, seat = seen.view, seen.seat
    if view["phase"] in ("pick", "draft"):
        return []
    catalog = catalog_of(seen.content)
    tables, picks = tables_in(catalog, view), catalog.by_base(view["picks"])
    shown = []
    for action in actions:
        verb, *cards = action.split(" ")
        if verb == "discard":
            shown.append(_preview(0, []))
        elif verb == "take" and not (cards[1] in picks or any(map(catalog.is_rare, cards))):
            # Most takes are of two common cards, which can only add to the seat's own score.
            before, after = tables.counted[seat], tables.breakdown(seat, cards)
            won = [each["combo"] for each in after["combos"][len(before["combos"]) :]]
            shown.append(_preview(after["total"] - before["total"], won))
        else:
            shown.append(_played_out(view, seat, tables, picks, action))
    return shown


def _played_out(
    view: View, seat: int, tables: Tables, picks: Mapping[str, str], action: str
) -> Preview:
    events: list[Event] = []
    take = take_after(view, tables, picks, action, events)
    if take.stage in ("copy", "swap"):
        take.land(events)
    scores = take.tables.scores
    preview = _preview(scores[seat] - view["scores"][seat], [])
    preview["opponent_points"] = scores[1 - seat] - view["scores"][1 - seat]
    preview["then"] = take.stage
    for event in events:
        if event["t"] == "combo_won" and event["seat"] == seat:
            preview["combos"].append(event["combo"])
        elif event["t"] == "combo_lost":
            preview["opponent_lost"].append(event["combo"])
    return preview


def _preview(points: int, combos: list[str]) -> Preview:
    return {
        "points": points,
        "combos": combos,
        "opponent_points": 0,
        "opponent_lost": [],
        "then": None,
    }
