"""From parsed pack files to checked packs, with every mistake found in one go."""

from collections import Counter
from collections.abc import Sequence

from paizhuo.engine import Json
from paizhuo.engine.packs import BadPacks, PackFile
from paizhuo.games.qianqiuxi import entries
from paizhuo.games.qianqiuxi.entries import Index
from paizhuo.games.qianqiuxi.fields import Place, fold, quote

MOST_PACKS = 8  # of a host's own; with the built-in ones they make 55 pairs
# With a built-in pack's 28, the fewest cards make the 50 that a match needs.
SIZES = {"cards": (22, 100), "combos": (0, 200), "rares": (0, 100)}
MOST_COMBOS_OF_A_CARD = 20  # in one pack


def read_packs(files: Sequence[PackFile], known: Sequence[Json] = ()) -> list[Json]:
    """The files' packs, which may name each other's entries and those of the `known` packs."""
    drafts = [_Draft(file) for file in files]
    if len(drafts) > MOST_PACKS:
        drafts[MOST_PACKS].place.wrong(
            f"There are {len(drafts)} packs, and every pair is offered. Keep {MOST_PACKS} at most."
        )
    parsed = [draft for draft in drafts if draft.pack]
    everything = [*known, *(draft.pack for draft in parsed)]
    packs = []
    for number, draft in enumerate(parsed, len(known)):
        draft.check_ids(everything[:number])
        packs.append(draft.read(everything))
    if mistakes := [mistake for draft in drafts for mistake in draft.mistakes]:
        raise BadPacks(mistakes)
    return packs


class _Draft:
    """A pack whose ids are known, so that others can name them, but whose entries are unread."""

    def __init__(self, file: PackFile) -> None:
        self.mistakes = list(file.mistakes)
        self.place = place = Place(str(file.path), self.mistakes.append)
        self.pack: Json = None
        if file.data is not None:
            data = place.keys(file.data, ("game", "id", "name", "english", *SIZES))
            self.pack = {"id": place.at("id").id(data.get("id")), **entries.names(place, data)}
            self.pack |= {part: self._section(part, data.get(part, {})) for part in SIZES}

    def _at(self, part: str, id: str) -> Place:
        return self.place.at(f"{part.removesuffix('s')} {quote(id)}")

    def _section(self, part: str, written: Json) -> dict[str, Json]:
        if not isinstance(written, dict):
            self.place.at(part).expected(f"a section [{part}] with an id for each entry", written)
            return {}
        (least, most), count = SIZES[part], len(written)
        if count < least:
            self.place.at(part).wrong(
                f"Too few {part}: {count}. A pack needs {least}, so add {least - count}."
            )
        elif count > most:
            self.place.at(part).wrong(f"Too many {part}: {count}. A pack holds {most} at most.")
        section = {}
        for key, entry in list(written.items())[:most]:
            place = self._at(part, key)
            if (id := place.id(key)) in section:
                place.wrong(f"Duplicate id: case and spaces aside, it is {id!r}. Rename one.")
            elif isinstance(entry, dict):
                section[id] = entry
            else:
                place.expected("keys in braces, { }", entry)
        return section

    def check_ids(self, earlier: Sequence[Json]) -> None:
        pack = self.pack
        for other in earlier:
            for key in ("id", "name"):
                if pack[key] and pack[key] == other[key]:
                    self.place.at(key).wrong(
                        f"Duplicate {key}: another pack is {quote(pack[key])}. Choose another."
                    )
        for part in SIZES:
            # Cards and rares are both faces, so they share their ids.
            rivals = ("combos",) if part == "combos" else ("cards", "rares")
            taken = {id: other for other in earlier for rival in rivals for id in other[rival]}
            taken |= dict.fromkeys(pack["cards"], pack) if part == "rares" else {}
            for id in (id for id in pack[part] if id in taken):
                self._at(part, id).wrong(
                    f"Duplicate id: the pack {quote(taken[id]['name'])} already uses it. "
                    f"Try {quote(id + '_' + pack['id'])}."
                )

    def read(self, everything: Sequence[Json]) -> Json:
        pack, at = self.pack, self._at
        cards, combos = (_index(part, pack, everything) for part in ("cards", "combos"))
        read = pack | {
            "cards": {id: entries.card(at("cards", id), e) for id, e in pack["cards"].items()},
            "combos": {
                id: entries.combo(at("combos", id), e, cards) for id, e in pack["combos"].items()
            },
            "rares": {
                id: entries.rare(at("rares", id), e, cards, combos)
                for id, e in pack["rares"].items()
            },
        }
        for id, rare in read["rares"].items():
            if rare["base"] and rare["base"] not in pack["cards"]:
                at("rares", id).at("base").wrong(
                    f"{rare['base']!r} is in another pack. Choose a card of this one."
                )
        uses = Counter(member for combo in read["combos"].values() for member in combo["members"])
        for id, count in uses.items():
            if id and count > MOST_COMBOS_OF_A_CARD:
                at("cards", id).wrong(
                    f"It is in {count} of this pack's combos. Keep {MOST_COMBOS_OF_A_CARD} at most."
                )
        return read


def _index(part: str, own: Json, everything: Sequence[Json]) -> Index:
    """A pack's own names come before other packs', so that adding a pack changes no meaning."""
    ids: dict[str, list[str]] = {}
    for packs in (everything, [own]):
        named: dict[str, list[str]] = {}
        for pack in packs:
            for id, entry in pack[part].items():
                written = (entry.get("name"), entry.get("english"))
                for name in dict.fromkeys(fold(n) for n in written if isinstance(n, str)):
                    named.setdefault(name, []).append(id)
        ids |= named | {id: [id] for pack in packs for id in pack[part]}
    return Index(part.removesuffix("s"), ids)
