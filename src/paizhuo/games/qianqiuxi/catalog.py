"""A match's content, indexed for the rules."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from paizhuo.engine import Content
from paizhuo.games.qianqiuxi import wire
from paizhuo.games.qianqiuxi.audit import check_content
from paizhuo.games.qianqiuxi.content import BUILT_IN


class Combo(NamedTuple):
    id: str
    points: int
    members: tuple[str, ...]
    mask: int  # the members' bits


class Catalog:
    """Facts about faces. It never changes, so every match with this content shares one."""

    def __init__(self, data: wire.Content) -> None:
        check_content(data)
        cards, rares = data["cards"], data["rares"]
        # Sorted, so that a record replays even after a store has reordered its JSON keys.
        self.cards = sorted(cards)
        self.rares = sorted(rares)
        self.base = {card: card for card in self.cards} | {r: rares[r]["base"] for r in self.rares}
        self.season = {face: cards[card]["season"] for face, card in self.base.items()}
        self.points = {face: (rares.get(face) or cards[face])["points"] for face in self.base}
        self.custom = {f for f, card in self.base.items() if cards[card]["pack"] not in BUILT_IN}
        self.fragile = {rare for rare in rares if rares[rare]["fragile"]}
        self.skills: dict[str, Sequence[wire.Skill]] = dict.fromkeys(cards, ())
        self.skills |= {rare: tuple(rares[rare]["skills"]) for rare in rares}
        # The rares that have a named ban, or may gain one by a copy.
        self.may_name = {
            rare for rare in rares for s in self.skills[rare] if s["kind"] in ("named_ban", "copy")
        }
        # A set of cards is an integer, with one bit for all the faces of a card.
        self.bit = {c: 1 << i for i, c in enumerate([*self.cards, *sorted(data["outside_cards"])])}
        self.bit |= {rare: self.bit[self.base[rare]] for rare in rares}
        self.combos = self._by_face(data["combos"])
        self.combo_masks = sorted({(c.id, c.mask) for each in self.combos.values() for c in each})
        self.outside_combos = self._by_face(data["outside_combos"])

    def _by_face(self, entries: dict[str, wire.Combo]) -> dict[str, list[Combo]]:
        combos = [
            Combo(key, entry["points"], tuple(entry["members"]), self.mask(entry["members"]))
            for key, entry in sorted(entries.items())
        ]
        return {face: [c for c in combos if c.mask & self.bit[face]] for face in self.base}

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def mask(self, faces: Iterable[str]) -> int:
        mask, bit = 0, self.bit
        for face in faces:
            mask |= bit[face]
        return mask

    def is_rare(self, face: str) -> bool:
        return self.base[face] != face

    def by_base(self, rares: Iterable[str]) -> dict[str, str]:
        return {self.base[rare]: rare for rare in rares}

    def one_per_base(
        self, rares: Sequence[str], most: int, choose: Callable[[Sequence[str]], str] = min
    ) -> list[str]:
        """Up to `most` of the rares, chosen one by one from those whose base is still free."""
        chosen: list[str] = []
        while rares and len(chosen) < most:
            chosen.append(choose(rares))
            rares = [rare for rare in rares if self.base[rare] != self.base[chosen[-1]]]
        return chosen


@lru_cache(maxsize=32)
def catalog_of(content: Content) -> Catalog:
    return Catalog(content.data)
