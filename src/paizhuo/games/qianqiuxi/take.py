"""The public part of resolving a take: copy, swap, landing, named ban and ban.

It needs no chance and no secret but the mover's own picks, so previews run it too.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from paizhuo.games.qianqiuxi.tables import Tables
from paizhuo.games.qianqiuxi.wire import Choice, Event, Skill


@dataclass(slots=True)
class Slot:
    card: str
    received: bool = False
    upgraded: bool = False


@dataclass(slots=True)
class Take:
    """A take in progress. `stage`, `slot` and `skill` point at the next skill to run."""

    tables: Tables
    seat: int
    picks: Mapping[str, str]  # the mover's, by base
    slots: list[Slot]  # the hand card, then the pool card
    stage: Choice | None = "copy"  # None once no choice is left
    slot: int = 0
    skill: int = 0

    @classmethod
    def begin(
        cls,
        tables: Tables,
        seat: int,
        picks: Mapping[str, str],
        hand: str,
        pool: str,
        events: list[Event],
    ) -> Self:
        """Take the pair, and run up to the first choice."""
        events.append({"t": "take", "seat": seat, "hand": hand, "pool": pool})
        take = cls(tables, seat, picks, [Slot(hand), Slot(pool)])
        take._upgrade(take.slots[1], events)
        skills = tables.catalog.skills
        if skills[hand] or skills[take.slots[1].card]:
            take._advance(events)
        else:  # most takes have no skill to look for
            take.land(events)
            take.stage = None
        return take

    def copy(self) -> Self:
        slots = [Slot(each.card, each.received, each.upgraded) for each in self.slots]
        return replace(self, tables=self.tables.copy(), slots=slots)

    @property
    def chooser(self) -> str:
        return self.slots[self.slot].card

    def targets(self) -> list[str]:
        """What the waiting skill may hit."""
        skill = self.tables.active_skills(self.chooser)[self.skill]
        return [face for face in self.tables.cards[1 - self.seat] if self._may_hit(skill, face)]

    def choose(self, target: str, events: list[Event]) -> None:
        """Aim the waiting skill at one of `targets()`, and run up to the next choice."""
        assert self.stage is not None
        tables, by = self.tables, self.chooser
        events.append({"t": self.stage, "seat": self.seat, "by": by, "target": target})
        if self.stage == "copy":
            tables.copied[by] = tables.copied.get(by, ()) + tables.copyable(target)
        elif self.stage == "swap":
            self._swap(by, target, events)
        else:
            tables.disabled[target] = "banned"
        tables.recount([1 - self.seat], events)
        self.skill += 1
        self._advance(events)

    def land(self, events: list[Event]) -> None:
        """Put both slots on the mover's table, where named bans meet them."""
        tables = self.tables
        tables.cards[self.seat] += [slot.card for slot in self.slots]
        catalog = tables.catalog
        # Found first and applied after, so that two rares that name each other both fall.
        hits = [
            (seat, holder, target)
            for seat in (self.seat, 1 - self.seat)
            for holder in filter(catalog.may_name.__contains__, tables.cards[seat])
            for skill in tables.active_skills(holder)
            if skill["kind"] == "named_ban"
            for target in tables.cards[1 - seat]
            if catalog.is_rare(target) and catalog.base[target] == skill["card"]
        ]
        for seat, holder, target in hits:
            if target not in tables.disabled:
                tables.disabled[target] = "banned"
                events.append({"t": "named_ban", "seat": seat, "by": holder, "target": target})
        tables.recount([self.seat, 1 - self.seat] if hits else [self.seat], events)

    def _advance(self, events: list[Event]) -> None:
        while self.stage is not None and not self._find_choice(self.stage, events):
            self.slot = self.skill = 0
            if self.stage == "copy":
                self.stage = "swap"
            elif self.stage == "swap":
                self.land(events)
                self.stage = "ban"
            else:
                self.stage = None

    def _find_choice(self, stage: Choice, events: list[Event]) -> bool:
        """Move on to this stage's next skill that has a target, if there is one."""
        while self.slot < len(self.slots):
            slot = self.slots[self.slot]
            # A received card had its chance when it first landed, unless it was common then.
            if not slot.received or (stage == "ban" and slot.upgraded):
                skills = self.tables.active_skills(slot.card)
                while self.skill < len(skills):
                    if skills[self.skill]["kind"] == stage:
                        if self.targets():
                            return True
                        events.append(
                            {"t": "no_target", "seat": self.seat, "by": slot.card, "skill": stage}
                        )
                    self.skill += 1
            self.slot += 1
            self.skill = 0
        return False

    def _may_hit(self, skill: Skill, face: str) -> bool:
        tables = self.tables
        if skill["kind"] == "copy":
            return bool(tables.copyable(face))
        if skill["kind"] == "ban":
            named = skill["cards"] is None or tables.catalog.base[face] in skill["cards"]
            kinds = (held["kind"] for held in tables.active_skills(face))
            return named and any(kind in ("combo_bonus", "card_bonus") for kind in kinds)
        return True

    def _swap(self, swapper: str, target: str, events: list[Event]) -> None:
        tables = self.tables
        theirs = tables.cards[1 - self.seat]
        theirs.remove(target)
        theirs.append(swapper)
        slot = self.slots[self.slot] = Slot(target, received=True)
        self._upgrade(slot, events)
        for face in (swapper, slot.card):
            if face in tables.catalog.fragile and face not in tables.disabled:
                tables.disabled[face] = "swapped"
                events.append({"t": "fragile", "card": face})

    def _upgrade(self, slot: Slot, events: list[Event]) -> None:
        # Picks are keyed by base, so a card that is rare already is never found.
        if rare := self.picks.get(slot.card):
            events.append({"t": "upgrade", "seat": self.seat, "card": slot.card, "rare": rare})
            slot.card, slot.upgraded = rare, True
