"""From pack files to the content of a match."""

import tomllib
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from paizhuo.engine import Content, Json
from paizhuo.games.qianqiuxi import wire

# What a pack file leaves out to mean "any".
SKILL_DEFAULTS: dict[str, Json] = {"ban": {"cards": None}, "combo_bonus": {"combo": None}}


@cache
def built_in_packs() -> list[Json]:
    files = sorted(Path(__file__).with_name("packs").glob("*.toml"))
    return [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]


@cache
def built_in_content(pair: str) -> Content:
    """The content for a value of the option `packs`, such as "1+2"."""
    return Content.of(combine(built_in_packs(), pair.split("+")))


def combine(packs: Sequence[Json], chosen: Collection[str]) -> wire.Content:
    """The chosen packs, out of all that are known. A combo may be listed in any pack."""
    playing = [pack for pack in packs if pack["id"] in chosen]
    known: dict[str, wire.Card] = {
        key: card | {"pack": pack["id"]} for pack in packs for key, card in pack["cards"].items()
    }
    cards = {key: card for key, card in known.items() if card["pack"] in chosen}
    rares = {key: _rare(rare) for pack in playing for key, rare in pack.get("rares", {}).items()}
    skills = [skill for rare in rares.values() for skill in rare["skills"]]
    boosted = {skill["combo"] for skill in skills if skill["kind"] == "combo_bonus"}
    named = {card for skill in skills for card in _cards_named(skill)}
    combos: dict[str, wire.Combo] = {}
    outside: dict[str, wire.Combo] = {}
    for pack in packs:
        for key, combo in pack.get("combos", {}).items():
            present = [member in cards for member in combo["members"]]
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


def _rare(entry: Json) -> wire.Rare:
    return {
        "base": entry["base"],
        "variant": entry["variant"],
        "english": entry["english"],
        "points": entry["points"],
        "fragile": entry.get("fragile", False),
        "skills": [SKILL_DEFAULTS.get(skill["kind"], {}) | skill for skill in entry["skills"]],
    }


def _cards_named(skill: wire.Skill) -> Iterator[str]:
    if skill["kind"] == "card_bonus" or skill["kind"] == "named_ban":
        yield skill["card"]
    elif skill["kind"] == "ban" or skill["kind"] == "deal":
        yield from skill["cards"] or ()
