"""Secret picks, the draft, and a person's collection."""

from random import Random

import pytest

from paizhuo import IllegalAction, Match
from paizhuo.engine import Entrant, SeededChance, load_game, resolve_options
from paizhuo.testing import check_game
from tests.qianqiuxi.positions import finished

GAME = load_game("qianqiuxi")
RARES = sorted(GAME.content({"packs": "1+2"}).data["rares"])
FIRSTS = [rare for rare in RARES if rare.endswith("a")]  # no two with one base


def owning(rares):
    return {f"rare:{rare}": True for rare in rares}


def setups_for(*entrants, **options):
    options = resolve_options(GAME, options)
    return GAME.setup(options, GAME.content(options), entrants, SeededChance(b"setup"))


def seated(*entrants, seed=b"", **options):
    setups = [setup.private for setup in setups_for(*entrants, **options)]
    return Match(GAME, options=options, setups=setups, seed=seed)


def pick(rares):
    return " ".join(["pick", *rares])


def code(match, seat, action):
    with pytest.raises(IllegalAction) as caught:
        match.play(seat, action)
    return caught.value.code


def test_versus_picks_are_simultaneous_and_come_before_the_deal():
    views = []
    for order in ((0, 1), (1, 0)):
        match = Match(GAME, seed=b"")
        assert match.to_act == (0, 1)
        for seat in order:
            assert match.view(seat)["hand"] == match.view(seat)["pool"] == []
            assert match.view(seat)["pick_counts"] == [None, None]
            match.play(seat, pick(FIRSTS[: 7 - seat]))
        views.append([match.view(0), match.view(1)])
    assert views[0] == views[1]
    assert match.view(None)["pick_counts"] == [7, 6]


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (pick(FIRSTS[:8]), "too_many_picks"),
        ("pick blts1a blts1b", "same_base"),
        ("pick ly1a ly1a", "same_base"),
        ("pick bl3a", "rare_unavailable"),
        ("pick ly1", "rare_unavailable"),
        ("draft ly1a", "wrong_phase"),
    ],
)
def test_bad_picks(action, expected):
    assert code(Match(GAME), 0, action) == expected


def test_the_draft():
    match = Match(GAME, options={"rares": "draft"}, seed=b"")
    offer = match.view(None)["draft"]["offer"]
    assert len({rare[:-1] for rare in offer}) == len(offer) == 16
    match.play(1, f"draft {offer[0]}")
    assert code(match, 0, f"draft {offer[0]}") == "rare_unavailable"
    while match.view(None)["phase"] == "draft":
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])
    assert "".join(str(seat) for seat, _ in match.actions) == "10011001100110"
    assert match.view(None)["draft"]["picks"] == [match.view(0)["picks"], match.view(1)["picks"]]
    assert (match.view(None)["pick_counts"], match.to_act) == ([7, 7], (0,))


def test_the_first_gift_is_given_once_for_these_packs():
    person, bot = setups_for(Entrant(saved=owning(["bl3a"])), Entrant("easy"))
    (key,) = person.save
    picking = Match(GAME, setups=[person.private, bot.private]).view(0)["picking"]
    assert picking["choices"] == [picking["gift"]] == [key.removeprefix("rare:")]
    assert picking["gift"] in RARES and not bot.save
    again, _ = setups_for(Entrant(saved=person.save), Entrant("easy"))
    assert not again.save and "gift" not in again.private


@pytest.mark.parametrize("person", [0, 1])
@pytest.mark.parametrize(("rule", "count"), [("none", 0), ("half", 4), ("same", 9), ("all", 15)])
def test_the_solo_bot_picks_second_and_as_many_as_the_rule_says(person, rule, count):
    entrants = [Entrant(saved=owning(FIRSTS)), Entrant("normal")]
    match = seated(*(entrants[::-1] if person else entrants), bot_rares=rule)
    bot = 1 - person
    assert match.to_act == (person,)
    assert code(match, person, "pick blts1b") == "rare_unavailable"
    assert code(match, person, pick(FIRSTS[:16])) == "too_many_picks"
    threshold = min(200, 140 + 5 * (9 - count))
    assert match.view(person)["picking"]["thresholds"][9] == threshold
    match.play(person, pick(FIRSTS[:9]))
    assert code(match, bot, pick(FIRSTS[: count + 1])) == "too_many_picks"
    if count:
        assert code(match, bot, pick(FIRSTS[: count - 1])) == "too_few_picks"
    finished(match, Random(0))
    assert match.view(None)["pick_counts"][bot] == count
    assert [match.view(seat)["threshold"] for seat in (person, bot, None)] == [
        threshold,
        None,
        None,
    ]


@pytest.mark.parametrize(("level", "lowest"), [("easy", 170), ("normal", 140), ("hard", 110)])
def test_thresholds(level, lowest):
    match = seated(Entrant(saved=owning(FIRSTS)), Entrant(level), bot_rares="none")
    expected = [min(200, lowest + 5 * own) for own in range(16)]
    assert match.view(0)["picking"]["thresholds"] == expected


def test_remembered_picks_are_cut_to_what_is_allowed():
    saved = owning(FIRSTS[:9]) | {"picks:1+2": [*FIRSTS[1:12], "gone"], "picks:1+3": ["bl3a"]}
    saved["versus:1+2"] = saved["picks:1+2"]
    solo = seated(Entrant(saved=saved), Entrant("easy"))
    assert solo.legal(0) == ["pick", pick(FIRSTS[1:9]), pick(FIRSTS[:9])]
    versus = seated(Entrant(saved=saved), Entrant())
    assert GAME.default(versus.seen(0)) == pick(FIRSTS[1:8])
    assert GAME.default(versus.seen(1)) == "pick"


def test_open_picks_ignore_the_collection():
    assert not any(setup.save for setup in setups_for(Entrant(), Entrant("easy"), rares="open"))
    match = seated(Entrant(), Entrant("easy"), rares="open")
    picking = match.view(0)["picking"]
    assert (picking["choices"], picking["most"], picking["thresholds"]) == (RARES, 7, None)
    assert match.to_act == (0, 1)
    assert finished(match, Random(0)).view(None)["pick_counts"] == [7, 7]


def rewards(match, saved, earned=True):
    save = GAME.award(match.state, 0, saved, earned, SeededChance(b"award"))
    assert save["picks:1+2"] == match.view(0)["picks"]
    return [key for key in save if key.startswith("rare:")]


def test_a_high_solo_win_earns_an_unowned_rare():
    saved, outcomes = owning(RARES[:-1]), set()
    for number in range(60):
        match = seated(Entrant(saved=saved), Entrant("hard"), seed=b"%d" % number)
        finished(match, Random(number), ("hard", "hard"))
        won, high = match.winners == [0], match.scores[0] >= match.view(0)["threshold"]
        outcomes.add((won, high))
        assert rewards(match, saved) == [f"rare:{RARES[-1]}"] * (won and high)
        assert rewards(match, saved, earned=False) == []
        assert rewards(match, owning(RARES)) == []  # another table granted it meanwhile
    assert outcomes >= {(True, True), (True, False), (False, False)}


@pytest.mark.parametrize(
    ("scores", "earns"), [((110, 0), 1), ((109, 0), 0), ((150, 150), 0), ((150, 151), 0)]
)
def test_the_edges_of_a_reward(scores, earns):
    match = seated(Entrant(), Entrant("hard"), bot_rares="same")
    finished(match, Random(0))
    for breakdown, score in zip(match.state.tables.counted, scores, strict=True):
        breakdown["total"] = score
    assert len(rewards(match, {})) == earns


def test_there_is_no_threshold_when_nothing_is_left_to_earn():
    match = seated(Entrant(saved=owning(RARES)), Entrant("easy"))
    assert match.view(0)["picking"]["thresholds"] is None


@pytest.mark.parametrize("rares", ["picks", "draft", "none"])
def test_a_match_without_secret_picks_forgets_none(rares):
    match = seated(Entrant(), Entrant("easy"), rares=rares)
    match.resign(1)
    assert GAME.award(match.state, 0, {}, True, SeededChance(b"")) == {}


def test_a_collection_reaches_nobody_else():
    told = []
    for saved in ({}, owning(RARES[:20]) | {"picks:1+2": FIRSTS[:3]}):
        match = seated(Entrant(saved=saved), Entrant("easy"))
        before = match.seen(1)
        match.play(0, "pick")
        told.append((before, match.seen(1), match.view(None)))
    assert told[0] == told[1]


@pytest.mark.parametrize("rule", GAME.options["bot_rares"])
@pytest.mark.parametrize("saved", [{}, owning(FIRSTS) | {"picks:1+2": FIRSTS[:11]}])
def test_the_kit_passes_solo(rule, saved):
    setups = [s.private for s in setups_for(Entrant(saved=saved), Entrant("hard"), bot_rares=rule)]
    for seed, seating in enumerate((setups, setups[::-1])):
        check_game(GAME, {"bot_rares": rule}, setups=seating, matches=1, seed=seed)
