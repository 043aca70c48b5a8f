"""Whole games recorded from the original browser game, checked at every decision."""

from copy import deepcopy

from paizhuo import Match
from paizhuo.engine import Chance
from tests.conformance.vectors import cases

REFILLS = ("half", "sure", "refill")


def base(face):
    return face.rstrip("abcdefghijklmnopqrstuvwxyz")


def face_of(card, faces):
    found = [face for face in faces if face and base(face) == card]
    assert found, f"{card} is not among {faces}"
    return found[0]


def joined(ids):
    return " ".join(sorted(ids))


class Recorded(Chance):
    """Gives the recorded outcomes, in order, and only to the draw that they belong to."""

    def __init__(self):
        self.outcomes = []

    def sample(self, items, count, what):
        if what == "reveal":  # which cards were shown is not recorded
            return list(items[:count])
        assert self.outcomes, f"an unexpected {what}"
        key = "refill" if what in REFILLS else what
        assert key in self.outcomes[0], f"a {what} in place of {self.outcomes[0]}"
        cards = self.outcomes[0][key]
        cards = [cards] if isinstance(cards, str) else cards
        if what == "half" and cards[0] not in [base(item) for item in items if item]:
            return [None]
        self.outcomes.pop(0)
        assert len(cards) == count
        return [face_of(card, items) for card in cards]


class Unlucky(Chance):
    """Fails every half deal, to find all the cards that a refill could have been."""

    def __init__(self):
        self.among, self.sure = set(), False

    def sample(self, items, count, what):
        if what in REFILLS:
            self.among |= {base(item) for item in items if item}
            self.sure = what == "sure"
        return [None] if what == "half" else list(items[:count])


def check_position(match, events, step):
    views = [match.view(0), match.view(1)]
    public = match.view(None)
    upcoming = None
    if match.to_act:
        (seat,) = match.to_act
        (kind,) = {action.split()[0] for action in match.legal(seat)}
        upcoming = [seat, kind]
    tables = public["tables"]
    found = {
        "next": upcoming,
        "scores": match.scores,
        "tables": [joined(table) for table in tables],
        "hands": [joined(view["hand"]) for view in views],
        "pool": joined(public["pool"]),
        "disabled": joined(
            face for table in tables for face in table if face in public["disabled"]
        ),
        "reveal": sum(event["count"] for event in events if event["t"] == "reveal"),
    }
    assert found == {"reveal": 0} | step["expect"]
    reasons = [outcome["why"] for outcome in step["chance"] if "redeal" in outcome]
    assert [event["why"] for event in events if event["t"] == "redeal"] == reasons


def action_of(match, step):
    view = match.view(step["seat"])
    if step["do"] == "take":
        return f"take {face_of(step['hand'], view['hand'])} {face_of(step['pool'], view['pool'])}"
    if step["do"] == "discard":
        return f"discard {face_of(step['card'], view['hand'])}"
    targets = [action.split()[1] for action in match.legal(step["seat"])]
    assert joined(map(base, targets)) == step["legal"]
    assert base(view["choosing"]["card"]) == step["by"]
    return f"{step['do']} {face_of(step['target'], targets)}"


def check_among(match, step, action):
    for outcome in step["chance"]:
        if "refill" in outcome:
            probe = Unlucky()
            match.game.play(deepcopy(match.state), step["seat"], action, probe)
            assert (joined(probe.among) if probe.sure else None) == outcome.get("among")


def check_case(case):
    chance = Recorded()
    match = Match(
        "qianqiuxi",
        options={"packs": "+".join(map(str, sorted(case["packs"])))},
        setups=[{"collection": picks} for picks in case["picks"]],
        chance=chance,
    )
    chance.outcomes = [{"hand": hand} for hand in case["hands"]]
    chance.outcomes += [{"pool": case["pool"]}, *case["start"]["chance"]]
    for seat, picks in enumerate(case["picks"]):
        match.play(seat, " ".join(["pick", *picks]))
    assert not chance.outcomes
    check_position(match, match.events, case["start"])
    for step in case["steps"]:
        action, before = action_of(match, step), len(match.events)
        assert action in match.legal(step["seat"])
        check_among(match, step, action)
        chance.outcomes = list(step["chance"])
        match.play(step["seat"], action)
        assert not chance.outcomes
        check_position(match, match.events[before:], step)
    assert not match.to_act


def test_recorded_games():
    failures = []
    for case in cases("qianqiuxi"):
        try:
            check_case(case)
        except Exception as error:
            failures.append(f"{case['id']}: {error!r}")
    assert not failures, f"{len(failures)} games differ, first {failures[:3]}"
