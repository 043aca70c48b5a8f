"""What a page shows to help a player, worked out from that seat's view alone."""

from paizhuo.engine import Seen
from paizhuo.games.qianqiuxi.catalog import Catalog, catalog_of
from paizhuo.games.qianqiuxi.take import Take
from paizhuo.games.qianqiuxi.views import tables_in, take_in
from paizhuo.games.qianqiuxi.wire import Event, Preview, View


def previews(seen: Seen[View, Event]) -> list[Preview]:
    if seen.view["phase"] in ("pick", "draft"):
        return []
    catalog = catalog_of(seen.content)
    return [_preview(catalog, seen.view, seen.seat, action) for action in seen.legal]


def _preview(catalog: Catalog, view: View, seat: int, action: str) -> Preview:
    verb, *cards = action.split(" ")
    tables, picks = tables_in(catalog, view), catalog.by_base(view["picks"])
    events: list[Event] = []
    if take := take_in(view, tables, picks):
        take.choose(cards[0], events)
    elif verb == "take":
        take = Take.begin(tables, seat, picks, cards[0], cards[1], events)
    if take and take.stage in ("copy", "swap"):
        take.land(events)
    gains = [new - old for new, old in zip(tables.scores, view["scores"], strict=True)]
    return {
        "points": gains[seat],
        "combos": [e["combo"] for e in events if e["t"] == "combo_won" and e["seat"] == seat],
        "opponent_points": gains[1 - seat],
        "opponent_lost": [e["combo"] for e in events if e["t"] == "combo_lost"],
        "then": take.stage if take else None,
    }
