"""What a page shows to help a player, worked out from that seat's view alone."""

from collections.abc import Sequence

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import catalog_of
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
        events: list[Event] = []
        after, then = tables, None
        if not view["must_discard"]:
            take = take_after(view, tables, picks, action, events)
            after, then = take.tables, take.stage
            if then in ("copy", "swap"):
                take.land(events)
        preview: Preview = {
            "points": after.counted[seat]["total"] - view["scores"][seat],
            "combos": [],
            "opponent_points": after.counted[1 - seat]["total"] - view["scores"][1 - seat],
            "opponent_lost": [],
            "then": then,
        }
        for event in events:
            if event["t"] == "combo_won" and event["seat"] == seat:
                preview["combos"].append(event["combo"])
            elif event["t"] == "combo_lost":
                preview["opponent_lost"].append(event["combo"])
        shown.append(preview)
    return shown
