"""Choosing rares before the deal: secret picks and the draft."""

from collections.abc import Sequence

from paizhuo.engine import Chance, IllegalAction, Options
from paizhuo.games.qianqiuxi import turns
from paizhuo.games.qianqiuxi.state import State
from paizhuo.games.qianqiuxi.wire import Event, Picking

VERSUS_LIMIT = 7
SOLO_LIMIT = 15
DRAFT_OFFER = 16


def begin(state: State, chance: Chance, events: list[Event]) -> None:
    if state.options["rares"] == "none":
        turns.deal(state, chance, events)
    elif state.options["rares"] == "draft":
        state.stage = "draft"
        state.offer = state.catalog.one_per_base(
            state.catalog.rares, DRAFT_OFFER, lambda rares: chance.choice(rares, "offer")
        )
        _next_in_draft(state, chance, events)


def picking(state: State, seat: int) -> Picking:
    """What the seat may pick, now that it is to act."""
    catalog, terms = state.catalog, state.terms[seat]
    choices, least, most = list(catalog.rares), 0, VERSUS_LIMIT
    if terms.get("follows"):
        wanted = bot_count(state.options, len(state.picks[1 - seat]))
        least = most = len(catalog.one_per_base(choices, wanted))
    elif "collection" in terms:
        choices = [rare for rare in choices if rare in terms["collection"]]
        most = len(catalog.one_per_base(choices, SOLO_LIMIT))
    remembered = [rare for rare in terms.get("remembered", ()) if rare in choices]
    return {
        "choices": choices,
        "least": least,
        "most": most,
        "remembered": catalog.one_per_base(remembered, most, lambda rares: rares[0]),
        "gift": terms.get("gift"),
        "thresholds": terms["thresholds"][: most + 1] if "thresholds" in terms else None,
    }


def threshold(state: State, seat: int) -> int | None:
    """The score with which the seat's win earns a rare, once it has picked."""
    thresholds = state.terms[seat].get("thresholds")
    return thresholds[len(state.picks[seat])] if thresholds and state.picked[seat] else None


def bot_count(options: Options, own: int) -> int:
    """How many rares the bot of a solo match picks against a person who picked `own`."""
    return {"none": 0, "half": own // 2, "same": own, "all": SOLO_LIMIT}[str(options["bot_rares"])]


def pick_action(rares: Sequence[str]) -> str:
    return " ".join(["pick", *rares])


def some_picks(state: State, seat: int) -> list[str]:
    """A few of the countless ways to pick: nothing, the same as last time, and a full set."""
    terms = picking(state, seat)
    sets = [[], terms["remembered"], state.catalog.one_per_base(terms["choices"], terms["most"])]
    return list(dict.fromkeys(pick_action(rares) for rares in sets if len(rares) >= terms["least"]))


def pick(
    state: State, seat: int, rares: Sequence[str], chance: Chance, events: list[Event]
) -> None:
    terms = picking(state, seat)
    if any(rare not in terms["choices"] for rare in rares):
        raise IllegalAction("That is not a rare that you may pick here.", "rare_unavailable")
    picks = state.catalog.by_base(rares)
    if len(picks) < len(rares):
        raise IllegalAction("You may pick only one rare of each card.", "same_base")
    if len(picks) > terms["most"]:
        raise IllegalAction(f"You may pick at most {terms['most']}.", "too_many_picks")
    if len(picks) < terms["least"]:
        raise IllegalAction(f"You must pick at least {terms['least']}.", "too_few_picks")
    state.picks[seat], state.picked[seat] = picks, True
    events.append({"t": "pick", "seat": seat})
    if all(state.picked):
        turns.deal(state, chance, events)


def draft(state: State, rare: str, chance: Chance, events: list[Event]) -> None:
    if rare not in state.offer:
        raise IllegalAction("That is not a rare that is on offer.", "rare_unavailable")
    state.offer.remove(rare)
    state.picks[state.mover][state.catalog.base[rare]] = rare
    events.append({"t": "draft", "seat": state.mover, "rare": rare})
    _next_in_draft(state, chance, events)


def _next_in_draft(state: State, chance: Chance, events: list[Event]) -> None:
    drafted = sum(map(len, state.picks))
    if drafted == 2 * VERSUS_LIMIT or not state.offer:
        turns.deal(state, chance, events)
    else:
        state.mover = drafter(drafted)


def drafter(drafted: int) -> int:
    """The seat that drafts next, after so many rares have gone."""
    return (1, 0, 0, 1)[drafted % 4]
