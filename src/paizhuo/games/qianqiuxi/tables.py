"""The cards on both tables, their skills, and what they score."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from paizhuo.games.qianqiuxi.catalog import Catalog, Combo
from paizhuo.games.qianqiuxi.wire import (
    Bonus,
    Breakdown,
    CardBonus,
    ComboBonusSkill,
    Disabled,
    Event,
    ScoredCombo,
    Skill,
)

# Of some cards: the bits of all others, their points, the combos that they finish in order, and
# those of them that have skills.
_Tally: TypeAlias = tuple[int, int, tuple[Combo, ...], tuple[str, ...]]


@dataclass(slots=True)
class Tables:
    """All of it is public. Marks are keyed by face, so they follow a card through swaps."""

    catalog: Catalog
    cards: list[list[str]] = field(default_factory=lambda: [[], []])  # by seat
    copied: dict[str, tuple[str, ...]] = field(default_factory=dict)
    disabled: dict[str, Disabled] = field(default_factory=dict)
    # By seat, as of the last `recount`, which replaces them and never edits them.
    counted: list[Breakdown] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.counted = self.counted or [self.breakdown(0), self.breakdown(1)]

    @property
    def scores(self) -> list[int]:
        return [self.counted[0]["total"], self.counted[1]["total"]]

    def copy(self) -> "Tables":
        cards = [list(self.cards[0]), list(self.cards[1])]
        return Tables(self.catalog, cards, dict(self.copied), dict(self.disabled), self.counted)

    def copyable(self, face: str) -> tuple[str, ...]:
        """The rares whose printed skills a copier of this card would gain."""
        printed = any(skill["kind"] != "copy" for skill in self.catalog.skills[face])
        return ((face,) if printed else ()) + self.copied.get(face, ())

    def active_skills(self, face: str) -> Sequence[Skill]:
        """Its printed skills, then its copied ones; none if it is disabled."""
        if face in self.disabled:
            return ()
        printed = self.catalog.skills
        if face not in self.copied:
            return printed[face]
        gained = (skill for rare in self.copied[face] for skill in printed[rare])
        return [*printed[face], *(skill for skill in gained if skill["kind"] != "copy")]

    def breakdown(self, seat: int, more: Sequence[str] = ()) -> Breakdown:
        """The seat's score, from nothing but the cards as they lie and any `more` after them."""
        catalog, cards, bit = self.catalog, [*self.cards[seat], *more], self.catalog.bit
        # Previews and searches try many last pairs on the same earlier cards.
        earlier = _tally(catalog, tuple(cards[:-2]))
        missing, points, finished, skilled = _extend(catalog, earlier, cards[-2:])
        skills = [(face, skill) for face in skilled for skill in self.active_skills(face)]

        total = points
        card_bonuses: list[CardBonus] = []
        boosts: list[tuple[str, ComboBonusSkill]] = []
        for face, skill in skills:
            if skill["kind"] == "combo_bonus":
                boosts.append((face, skill))
            elif skill["kind"] == "card_bonus" and not bit[skill["card"]] & missing:
                card_bonuses.append({"by": face, "card": skill["card"], "points": skill["points"]})
                total += skill["points"]

        combos: list[ScoredCombo] = []
        for combo in finished:
            worth = combo.points
            bonuses: list[Bonus] = []
            for face, boost in boosts:
                if boost["combo"] in (None, combo.id) and bit[face] & combo.mask:
                    bonuses.append({"by": face, "points": boost["points"]})
                    worth += boost["points"]
            combos.append({"combo": combo.id, "points": worth, "bonuses": bonuses})
            total += worth
        return {"total": total, "cards": points, "card_bonuses": card_bonuses, "combos": combos}

    def recount(self, seats: Sequence[int], events: list[Event]) -> None:
        """Score these seats' tables afresh, and tell what changed."""
        before = self.counted
        self.counted = list(before)
        for seat in seats:
            self.counted[seat] = self.breakdown(seat)
            if before[seat]["combos"] == self.counted[seat]["combos"]:
                continue
            old = {combo["combo"]: combo["points"] for combo in before[seat]["combos"]}
            new = {combo["combo"]: combo["points"] for combo in self.counted[seat]["combos"]}
            for key, points in old.items():
                if key not in new:
                    events.append({"t": "combo_lost", "seat": seat, "combo": key, "points": points})
            for key, points in new.items():
                if key not in old:
                    events.append({"t": "combo_won", "seat": seat, "combo": key, "points": points})
        if (scores := self.scores) != [before[0]["total"], before[1]["total"]]:
            events.append({"t": "score", "scores": scores})


@lru_cache(maxsize=64)
def _tally(catalog: Catalog, faces: tuple[str, ...]) -> _Tally:
    return _extend(catalog, (-1, 0, (), ()), faces)


def _extend(catalog: Catalog, tally: _Tally, faces: Sequence[str]) -> _Tally:
    missing, points, finished, skilled = tally
    for face in faces:
        missing ^= catalog.bit[face]
        points += catalog.points[face]
        for combo in catalog.combos[face]:
            if not combo.mask & missing:
                finished += (combo,)
        if catalog.skills[face]:
            skilled += (face,)
    return missing, points, finished, skilled
