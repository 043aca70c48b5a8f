"""Nothing that a seat is told depends on what it cannot see, and `sample` fills in the rest."""

import json
import re
from copy import deepcopy
from itertools import product
from random import Random

import pytest

from paizhuo import Match
from paizhuo.engine import SeededChance, load_game
from paizhuo.games.qianqiuxi.catalog import catalog_of
from paizhuo.games.qianqiuxi.sampling import Clues
from paizhuo.testing import check_game
from tests.qianqiuxi.positions import Position, play_out

GAME = load_game("qianqiuxi")
NAMES = ("packs", "rares", "season_limit")
TABLES = [dict(zip(NAMES, row, strict=True)) for row in product(*(GAME.options[n] for n in NAMES))]


def rich_match(number):
    """Fifteen rares a side and many redeals."""
    options = {"packs": GAME.options["packs"][number % 3], "season_limit": 5}
    setup = {"collection": list(GAME.content(options).data["rares"])}
    return Match(GAME, options=options, setups=[setup, setup], seed=b"%d" % number)


@pytest.mark.parametrize("options", TABLES, ids=lambda row: "-".join(map(str, row.values())))
def test_the_kit_passes(options):
    check_game(GAME, options, matches=1, seed=TABLES.index(options))


def test_a_hidden_card_has_no_id_in_anything_told():
    for number in range(20):
        match = rich_match(number)
        for _ in play_out(match, Random(number)):
            state = match.state
            once_public = set(re.findall(r"[a-z]+\d[a-z]?", json.dumps(match.events)))
            for seat in (0, 1) if state.turn else ():
                seen = match.seen(seat)
                hidden = {*state.deck, *state.hands[1 - seat], *state.picks[1 - seat].values()}
                hidden -= {*seen.view["picks"], *seen.view["revealed"], *seen.view["hand"]}
                hidden -= {face for face in once_public if face not in state.deck}
                view = json.dumps([seen.view, seen.legal, GAME.previews(seen)])
                assert not hidden & set(re.findall(r"[a-z]+\d[a-z]?", view))


def test_the_opponent_cannot_tell_that_the_mover_must_discard():
    matches = [Position(hand, "fl1 jt1") for hand in ("qc1", "ax1")]
    assert matches[0].seen(1) == matches[1].seen(1)


def test_a_reveal_does_not_tell_how_many_were_shown_before():
    told = []
    for shown in ([], ["thg1", "hyh1", "zrl1"]):
        match = Position("ywy2b", "jt1 qc1")
        match.state.revealed[0] = shown
        told.append(match.do("take ywy2b jt1").seen(1))
    assert told[0] == told[1]


def test_a_refill_does_not_tell_why_a_deal_missed():
    told = []
    for their_hand in ("thg1 ar2 xyz2 ywy2", "thg1 hyh1 zrl1 bsd1"):
        match = Position("wry2a", "al1 qc1", their_hand=their_hand)
        match.chance.wanted["refill"] = ["jt1"]
        sample = match.chance.sample
        match.chance.sample = lambda items, count, what, sample=sample: (
            [None] if what == "half" else sample(items, count, what)
        )
        told.append(match.do("take wry2a al1").seen(0))
    assert told[0] == told[1]


class Dealing(SeededChance):
    """Refills with one card wherever the rules allow it."""

    def __init__(self, card):
        super().__init__(b"")
        self.card = card

    def sample(self, items, count, what):
        if what in ("half", "sure", "refill") and self.card in items:
            return [self.card]
        return [None] if what == "half" else super().sample(items, count, what)


def test_worlds_that_refill_alike_tell_the_same_events():
    compared = 0
    for number in range(40):
        match, rng = rich_match(number), Random(number)
        for seen in play_out(match, rng):
            if not match.state.deck:
                continue
            action, card = rng.choice(seen.legal), rng.choice(match.state.deck)
            worlds = deepcopy(match.state), GAME.sample(seen, rng)
            told = [GAME.play(world, seen.seat, action, Dealing(card)) for world in worlds]
            redealt = any(event["t"] == "redeal" for event in told[0] + told[1])
            if worlds[0].pool == worlds[1].pool and not redealt:
                assert told[0] == told[1]
                compared += 1
    assert compared > 400


def check_sample(match, seat, rng):
    seen, truth = match.seen(seat), match.state
    state = GAME.sample(seen, rng)
    catalog, rival = state.catalog, 1 - seat
    assert GAME.view(state, seat) == seen.view
    if not state.turn:
        return state
    slots = [slot.card for slot in state.take.slots] if state.phase in ("copy", "swap") else []
    places = [*state.hands, *state.tables.cards, state.pool, state.deck, slots]
    assert sorted(catalog.base[face] for place in places for face in place) == catalog.cards
    assert set(state.revealed[rival]) <= set(state.hands[seat])
    assert not state.picks[rival].keys() & set(state.hands[rival]), "a missed upgrade"
    discarded = {event["card"] for event in seen.events if event["t"] == "discard"}
    for face in state.hands[rival] + state.deck:
        if catalog.is_rare(face):
            assert face in discarded or (
                face in state.picks[rival].values() and face not in state.deck
            )
        else:
            assert not any(catalog.base[old] == face != old for old in discarded)
    clues = Clues(catalog_of(seen.content), seen.seat)
    for event in seen.events:
        clues.read(event)
    for base in clues.settled:
        assert state.picks[rival].get(base) == truth.picks[rival].get(base)
    return state


def test_a_sample_is_a_true_position_that_can_be_played_out():
    phases = set()
    for number in range(40):
        match, rng = rich_match(number), Random(number)
        for seen in play_out(match, rng):
            phases.add(seen.view["phase"])
            state = check_sample(match, rng.randrange(2), rng)
            if rng.random() < 0.1:
                chance = SeededChance(b"")
                while seats := GAME.to_act(state):
                    GAME.play(state, seats[0], rng.choice(GAME.legal(state, seats[0])), chance)
                assert [len(table) for table in state.tables.cards] == [20, 20]
        check_sample(match, 0, rng)
    assert phases == {"pick", "play", "copy", "swap", "ban"}


def test_a_sample_remembers_redeals_and_discards():
    checked = {"redeal": 0, "discard": 0}
    for number in range(60):
        match, rng = rich_match(number), Random(number)
        for seen in play_out(match, rng):
            pool, season = seen.view["pool"], match.state.catalog.season
            if seen.view["phase"] != "play":
                continue
            after = deepcopy(match, {id(match.content): match.content})
            after.play(seen.seat, seen.legal[0])
            kinds = {event["t"] for event in after.events[len(match.events) :]}
            if "discard" in kinds:  # all but the new card miss the old pool's seasons
                hand = GAME.sample(after.seen(1 - seen.seat), rng).hands[seen.seat]
                assert sum(season[face] in map(season.get, pool) for face in hand) <= 1
                checked["discard"] += 1
            elif "redeal" in kinds:  # the old pool went to the deck
                assert not set(pool) & set(
                    GAME.sample(after.seen(seen.seat), rng).hands[1 - seen.seat]
                )
                checked["redeal"] += 1
        if min(checked.values()) >= 15:
            return
    pytest.fail(f"Too few cases: {checked}")
