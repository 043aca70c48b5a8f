"""Checking what a record brings with it, since anyone can write one. Raises ValueError."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NoReturn

from paizhuo.engine import Json
from paizhuo.games.qianqiuxi import entries
from paizhuo.games.qianqiuxi.entries import Index
from paizhuo.games.qianqiuxi.fields import Place, quote
from paizhuo.games.qianqiuxi.reader import MOST_COMBOS_OF_A_CARD, SIZES

# Two hands, twenty cards taken from the pool, and a full pool left over.
FEWEST_CARDS = 50
# The most that two packs, and those around them, can come to.
LARGEST = {
    "cards": 2 * SIZES["cards"][1],
    "combos": 3 * SIZES["combos"][1],
    "rares": 2 * SIZES["rares"][1],
    "outside_cards": 1000,
    "outside_combos": 1500,
}


def _refuse(mistake: str) -> NoReturn:
    raise ValueError(mistake)


def check_content(data: Json) -> None:
    """Each entry must be just what the reader of pack files would have made of it."""
    place = Place("content", _refuse)
    if not isinstance(data, dict) or data.keys() != {"packs", *LARGEST}:
        place.expected(f"the keys packs, {', '.join(LARGEST)}", data)
    for part, most in LARGEST.items():
        if not isinstance(data[part], dict) or len(data[part]) > most:
            place.at(part).expected(f"at most {most} entries by id", data[part])
    if len(data["cards"]) < FEWEST_CARDS:
        place.wrong(f"The packs hold {len(data['cards'])} cards; a match needs {FEWEST_CARDS}.")
    for parts in (("cards", "outside_cards", "rares"), ("combos", "outside_combos")):
        for id, count in Counter(id for part in parts for id in data[part]).items():
            if place.id(id) != id or count > 1:
                place.wrong(f"The id {quote(id)} is used twice, or is not in lower case.")

    def index(what: str, *parts: str) -> Index:
        return Index(what, {id: [id] for part in parts for id in data[part]})

    in_play, cards = index("card", "cards"), index("card", "cards", "outside_cards")
    combos = index("combo", "combos", "outside_combos")
    readers: dict[str, Callable[[Place, Json], Json]] = {
        "cards": _card,
        "outside_cards": _card,
        "combos": lambda at, entry: entries.combo(at, entry, in_play),
        "outside_combos": lambda at, entry: entries.combo(at, entry, cards),
        "rares": lambda at, entry: entries.rare(at, entry, cards, combos),
    }
    for pack in place.at("packs").items(data["packs"], 1, 2):
        _check_entry(place.at("packs"), pack, _pack)
    for part, read in readers.items():
        for id, entry in data[part].items():
            _check_entry(place.at(f"{part} {id!r}"), entry, read)
    for id, rare in data["rares"].items():
        in_play.find(place.at(f"rares {id!r}"), rare["base"])
    uses = Counter(member for combo in data["combos"].values() for member in combo["members"])
    if max(uses.values(), default=0) > 3 * MOST_COMBOS_OF_A_CARD:
        place.wrong("A card is in too many combos.")


def check_terms(terms: Json, rares: Sequence[str], most_picks: int) -> None:
    place = Place("setups", _refuse)
    if not isinstance(terms, dict):
        place.expected("null or an object", terms)
    place.keys(terms, ("collection", "remembered", "gift", "thresholds", "follows"))
    place.at("follows").flag(terms.get("follows", False))
    for key in ("collection", "remembered"):
        # What was remembered may have left its pack since, so these need not be known.
        for rare in place.at(key).items(terms.get(key, []), 0, LARGEST["rares"]):
            place.at(key).id(rare)
    if "gift" in terms and terms["gift"] not in rares:
        place.at("gift").expected("a rare of these packs", terms["gift"])
    if "thresholds" in terms:
        at = place.at("thresholds")
        for score in at.items(terms["thresholds"], most_picks + 1, most_picks + 1):
            at.number(score, 0, 1000)


def _check_entry(place: Place, entry: Json, read: Callable[[Place, Json], Json]) -> None:
    if not isinstance(entry, dict) or read(place, entry) != entry:
        place.expected("an entry written out in full", entry)


def _pack(place: Place, entry: Json) -> Json:
    return {"id": place.id(entry.get("id")), **entries.names(place, entry)}


def _card(place: Place, entry: Json) -> Json:
    card = {key: value for key, value in entry.items() if key != "pack"}
    return entries.card(place, card) | {"pack": place.at("pack").id(entry.get("pack"))}
