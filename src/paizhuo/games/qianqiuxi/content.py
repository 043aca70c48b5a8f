"""From packs to the content of a match."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations
from pathlib import Path

from paizhuo.engine import Content, Json
from paizhuo.engine.packs import read_files
from paizhuo.games.qianqiuxi import wire
from paizhuo.games.qianqiuxi.audit import FEWEST_CARDS
from paizhuo.games.qianqiuxi.reader import read_packs

BUILT_IN = ("1", "2", "3")


@cache
def built_in_packs() -> list[Json]:
    folder = Path(__file__).with_name("packs")
    return read_packs(read_files(folder / f"{id}.toml" for id in BUILT_IN))


@cache
def built_in_content(pair: str) -> Content:
    """The content for a value of the option `packs`, such as "1+2"."""
    return Content.of(combine(built_in_packs(), pair.split("+")))


def custom_choices(custom: Sequence[Json]) -> dict[str, tuple[str, str]]:
    """The values that these packs add to the option `packs`, with their names.

    Each is offered alone if it is large enough, and with each other pack that makes enough cards.
    """
    choices: list[Sequence[Json]] = [[pack] for pack in custom]
    choices += [
        pair
        for pair in combinations([*built_in_packs(), *custom], 2)
        if pair[1]["id"] not in BUILT_IN
    ]
    choices.sort(key=lambda packs: custom.index(packs[-1]))
    return {
        "+".join(pack["id"] for pack in packs): (
            " + ".join(pack["name"] for pack in packs),
            " + ".join(pack["english"] for pack in packs),
        )
        for packs in choices
        if sum(len(pack["cards"]) for pack in packs) >= FEWEST_CARDS
    }


def combine(packs: Sequence[Json], chosen: Collection[str]) -> wire.Content:
    """The chosen packs, out of all that are known.

    A built-in pack's combo counts wherever its members are; a custom pack's only with that pack.
    """
    playing = [pack for pack in packs if pack["id"] in chosen]
    known: dict[str, wire.Card] = {
        key: card | {"pack": pack["id"]} for pack in packs for key, card in pack["cards"].items()
    }
    cards = {key: card for key, card in known.items() if card["pack"] in chosen}
    rares = {key: rare for pack in playing for key, rare in pack["rares"].items()}
    skills = [skill for rare in rares.values() for skill in rare["skills"]]
    boosted = {skill["combo"] for skill in skills if skill["kind"] == "combo_bonus"}
    named = {card for skill in skills for card in _cards_named(skill)}
    combos: dict[str, wire.Combo] = {}
    outside: dict[str, wire.Combo] = {}
    for pack in packs:
        counts = pack["id"] in chosen or pack["id"] in BUILT_IN
        for key, combo in pack["combos"].items():
            present = [counts and member in cards for member in combo["members"]]
            if all(present):
                combos[key] = combo
            elif any(present) or key in boosted:
                outside[key] = combo
                named.update(combo["members"])
    return {
        "packs": [{"id": p["id"], "name": p["name"], "english": p["english"]} for p in playing],
        "cards": cards,
        "combos": combos,
        "rares": rares,
        "outside_cards": {key: known[key] for key in sorted(named - cards.keys())},
        "outside_combos": outside,
    }


def _cards_named(skill: wire.Skill) -> Iterator[str]:
    if skill["kind"] == "card_bonus" or skill["kind"] == "named_ban":
        yield skill["card"]
    elif skill["kind"] == "ban" or skill["kind"] == "deal":
        yield from skill["cards"] or ()
