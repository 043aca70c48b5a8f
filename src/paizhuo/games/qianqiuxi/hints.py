"""What a page shows to help a player, worked out from that seat's view alone."""

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import Catalog, catalog_of
from paizhuo.games.qianqiuxi.views import take_after
from paizhuo.games.qianqiuxi.wire import Event, Preview, View


def previews(seen: Seen[View, Event]) -> list[Preview]:
    if seen.view["phase"] in ("pick", "draft"):
        return []
    catalog = catalog_of(seen.content)
    return [preview(catalog, seen.view, seen.seat, action) for action in seen.legal]


def preview(catalog: Catalog, view: View, seat: int, action: str) -> Preview:
    events: list[Event] = []
    take = take_after(catalog, view, seat, action, events)
    if take and take.stage in ("copy", "swap"):
        take.land(events)
    scores = take.tables.scores if take else view["scores"]
    gains = [new - old for new, old in zip(scores, view["scores"], strict=True)]
    return {
        "points": gains[seat],
        "combos": [e["combo"] for e in events if e["t"] == "combo_won" and e["seat"] == seat],
        "opponent_points": gains[1 - seat],
        "opponent_lost": [e["combo"] for e in events if e["t"] == "combo_lost"],
        "then": take.stage if take else None,
    }
