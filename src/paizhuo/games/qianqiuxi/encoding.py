"""Qianqiuxi in numbers. The observer's seat comes first.

Steps name a card by its id, whichever face it shows. Secret picks are made one rare at a time,
with "add RARE", and handed in with "pick".
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from paizhuo.engine import Content, Options, Seen
from paizhuo.engine.encoding import Encoding, marks
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.picks import SOLO_LIMIT, pick_action
from paizhuo.games.qianqiuxi.state import HAND, MOST_DISCARDS
from paizhuo.games.qianqiuxi.wire import Choice, Event, Phase, View

SCORE_SCALE = 1000  # a score beyond it reads as 1


class QianqiuxiEncoding(Encoding):
    def __init__(self, options: Options, content: Content) -> None:
        super().__init__(options, content)
        self._catalog = catalog_of(content)
        self._combos = sorted({c.id for combos in self._catalog.combos.values() for c in combos})

    def steps(self) -> list[str]:
        cards, rares = self._catalog.cards, self._catalog.rares
        return [
            "pick",
            *(f"{verb} {rare}" for verb in ("add", "draft") for rare in rares),
            *(f"{verb} {card}" for verb in ("discard", *get_args(Choice)) for card in cards),
            *(f"take {hand} {pool}" for hand in cards for pool in cards if hand != pool),
        ]

    def choices(self, seen: Seen[View, Event], chosen: Sequence[str]) -> Mapping[str, str | None]:
        base, picking = self._catalog.base, seen.view["picking"]
        if picking is None:
            return {self._step(action): action for action in seen.legal}
        rares = _added(chosen)
        choices: dict[str, str | None] = {}
        if len(rares) >= picking["least"]:
            choices["pick"] = pick_action(rares)
        if len(rares) < picking["most"]:
            taken = self._catalog.by_base(rares)
            choices |= {
                f"add {rare}": None for rare in picking["choices"] if base[rare] not in taken
            }
        return choices

    def observe(self, seen: Seen[View, Event], chosen: Sequence[str]) -> list[float]:
        view, rares = seen.view, self._catalog.rares
        draft, choosing = view["draft"], view["choosing"]
        slots = [slot["card"] for slot in view["slots"]]
        numbers = self._faces(view["hand"]) + self._faces(view["pool"])
        numbers += self._faces(view["revealed"])
        numbers += marks(rares, view["picks"] + _added(chosen))
        numbers += marks(rares, draft["picks"][1 - seen.seat] if draft else ())
        numbers += marks(rares, draft["offer"] if draft else ())
        numbers += self._tabled(view, slots[:1]) + self._tabled(view, slots[1:])
        numbers += marks((0, 1), [choosing and choosing["slot"]])
        for seat in (seen.seat, 1 - seen.seat):
            numbers += self._tabled(view, view["tables"][seat])
            numbers += marks(self._combos, view["reachable"][seat])
            numbers += [
                min(max(view["scores"][seat] / SCORE_SCALE, 0), 1),
                view["hand_counts"][seat] / HAND,
                (view["pick_counts"][seat] or 0) / SOLO_LIMIT,
                seat in view["to_act"],
            ]
        return [
            *numbers,
            *marks(get_args(Phase), [view["phase"]]),
            seen.seat,
            view["turn"] / HAND,
            view["discards"] / MOST_DISCARDS,
        ]

    def _step(self, action: str) -> str:
        verb, *faces = action.split(" ")
        return (
            action
            if verb == "draft"
            else " ".join([verb, *map(self._catalog.base.__getitem__, faces)])
        )

    def _faces(self, faces: Iterable[str]) -> list[float]:
        """Which cards are among them, then which rares."""
        catalog = self._catalog
        present = {each for face in faces for each in (face, catalog.base[face])}
        return marks(catalog.cards + catalog.rares, present)

    def _tabled(self, view: View, faces: Sequence[str]) -> list[float]:
        """The faces, which rares are disabled, and which have had their skills copied by these."""
        rares = self._catalog.rares
        return (
            self._faces(faces)
            + marks(rares, view["disabled"].keys() & faces)
            + marks(rares, {rare for face in faces for rare in view["copied"].get(face, ())})
        )


def _added(chosen: Sequence[str]) -> list[str]:
    return [step.removeprefix("add ") for step in chosen]
