"""What makes a card, a combo or a rare fit to play, in a pack file or in a record.

Stored matches are checked against these limits too, so a limit may rise but never fall.
"""

from collections.abc import Mapping
from typing import NamedTuple

from paizhuo.engine import Json
from paizhuo.games.qianqiuxi.fields import Place, fold, nearest, quote

LONGEST_NAME = 20
LONGEST_ENGLISH = 40
MOST_POINTS = 200
MOST_MEMBERS = 10
MOST_SKILLS = 8
MOST_LISTED = 50  # cards in one skill
MOST_REVEALED = 10


def _spellings(**words: str) -> dict[str, str]:
    return {each: word for word, others in words.items() for each in (word, *others.split())}


SEASONS = _spellings(
    spring="春 春天 春季",
    summer="夏 夏天 夏季",
    autumn="秋 秋天 秋季 fall",
    winter="冬 冬天 冬季",
)
KINDS = _spellings(character="人物", place="地点", item="物品", weapon="武器", pet="宠物")
MODES = _spellings(sure="", half="")
SKILL_KEYS = {
    "copy": (),
    "swap": (),
    "named_ban": ("card",),
    "ban": ("cards",),
    "reveal": ("count",),
    "deal": ("mode", "cards"),
    "card_bonus": ("card", "points"),
    "combo_bonus": ("combo", "points"),
}
SKILLS = _spellings(**dict.fromkeys(SKILL_KEYS, ""))
ANY = {"ban": "cards", "combo_bonus": "combo"}  # the key that a skill leaves out to mean "any"


class Index(NamedTuple):
    """Cards or combos that an entry may name."""

    what: str
    ids: Mapping[str, list[str]]  # by each way to write one, folded

    def find(self, place: Place, value: Json) -> str:
        if not isinstance(value, str):
            place.expected(f"a {self.what}'s id or name in quotes", value)
            return ""
        found = self.ids.get(fold(value), [])
        if len(found) == 1:
            return found[0]
        if found:
            place.wrong(f"Several {self.what}s are called {quote(value)}. Write one of {found}.")
        elif any(comma in fold(value) for comma in ",、"):
            place.wrong(f'Unknown {self.what} {quote(value)}. Quote each one apart: ["a", "b"].')
        else:
            meant = nearest(value, self.ids)
            advice = f"Did you mean {meant!r}?" if meant else f"Add it under [{self.what}s]."
            place.wrong(f"Unknown {self.what} {quote(value)}. {advice}")
        return ""

    def find_all(self, place: Place, value: Json, least: int, most: int) -> list[str]:
        found = [self.find(place, each) for each in place.items(value, least, most)]
        for id in dict.fromkeys(found):
            if id and found.count(id) > 1:
                place.wrong(f"{id!r} is listed twice. Remove one.")
        return found


def names(place: Place, entry: Json, key: str = "name") -> dict[str, str]:
    name = place.at(key).text(entry.get(key), LONGEST_NAME)
    english = entry.get("english", "")
    if isinstance(english, str) and not english.strip():
        return {key: name, "english": name}
    return {key: name, "english": place.at("english").text(english, LONGEST_ENGLISH)}


def card(place: Place, entry: Json) -> Json:
    entry = place.keys(entry, ("name", "english", "season", "kind", "points"))
    return {
        **names(place, entry),
        "season": place.at("season").word(entry.get("season"), SEASONS),
        "kind": place.at("kind").word(entry.get("kind", "item"), KINDS),
        "points": _points(place, entry.get("points", 2)),
    }


def combo(place: Place, entry: Json, cards: Index) -> Json:
    entry = place.keys(entry, ("name", "english", "points", "members"))
    return {
        **names(place, entry),
        "points": _points(place, entry.get("points")),
        "members": cards.find_all(place.at("members"), entry.get("members"), 2, MOST_MEMBERS),
    }


def rare(place: Place, entry: Json, cards: Index, combos: Index) -> Json:
    entry = place.keys(entry, ("base", "variant", "english", "points", "fragile", "skills"))
    listed = place.at("skills").items(entry.get("skills", []), 0, MOST_SKILLS)
    read: Json = {
        "base": cards.find(place.at("base"), entry.get("base")),
        **names(place, entry, "variant"),
        "points": _points(place, entry.get("points")),
        "fragile": place.at("fragile").flag(entry.get("fragile", False)),
        "skills": [
            _skill(place.at(f"skill {number}"), skill, cards, combos)
            for number, skill in enumerate(listed, 1)
        ],
    }
    kinds = [skill["kind"] for skill in read["skills"]]
    for kind in ("copy", "swap"):
        if kind in kinds and not read["fragile"]:
            place.wrong(f"A rare with the skill {kind} must be fragile. Add fragile = true.")
    # Copies of copies pile up. With more than this, a table's skills could double at each take.
    if kinds.count("copy") > 1 or ("copy" in kinds and len(kinds) > 2):
        place.wrong("A rare copies once, and then has at most one other skill. Remove the rest.")
    return read


def _points(place: Place, value: Json) -> int:
    return place.at("points").number(value, 0, MOST_POINTS)


def _skill(place: Place, entry: Json, cards: Index, combos: Index) -> Json:
    if not isinstance(entry, dict):
        place.expected('a skill in braces, such as { kind = "swap" }', entry)
        return {"kind": ""}
    if "kind" not in entry:
        entry = place.keys(entry, ("kind", "card", "cards", "count", "mode", "combo", "points"))
    kind = place.at("kind").word(entry.get("kind"), SKILLS)
    if not kind:
        return {"kind": ""}
    entry = place.keys(entry, ("kind", *SKILL_KEYS[kind]))
    # Content is known by a hash of its JSON, so even the order of these keys is kept.
    skill: Json = {ANY[kind]: None, "kind": kind} if kind in ANY else {"kind": kind}
    for key in SKILL_KEYS[kind]:
        at, value = place.at(key), entry.get(key)
        match key:
            case _ if value is None and key == ANY.get(kind):
                pass
            case "card":
                skill[key] = cards.find(at, value)
            case "cards":
                skill[key] = cards.find_all(at, value, 1, MOST_LISTED)
            case "combo":
                skill[key] = combos.find(at, value)
            case "count":
                skill[key] = at.number(value, 1, MOST_REVEALED)
            case "mode":
                skill[key] = at.word(value, MODES)
            case "points":
                skill[key] = _points(place, value)
    return skill
