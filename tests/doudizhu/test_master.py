"""The `hard` and `master` bots, and the arrays that they think in."""

import math
import subprocess
import sys
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from paizhuo import Match
from paizhuo.games.doudizhu.cards import counts_of
from paizhuo.games.doudizhu.game import BOTS, OPTIONS
from paizhuo.games.doudizhu.neural import network, search, worlds
from paizhuo.games.doudizhu.neural.bits import by_rank, size
from paizhuo.games.doudizhu.neural.features import known, move_words, seen_words
from paizhuo.games.doudizhu.neural.hands import CARDS, COST, LOOSE, TURNS, split
from paizhuo.games.doudizhu.neural.positions import PLAYS, Positions
from paizhuo.games.doudizhu.presets import PRESETS
from paizhuo.games.doudizhu.split import Splitter
from tests.doudizhu.tables import act, position, table

MASTER = BOTS["master"]
PASSED = -math.inf
EVERY_OPTION = [dict(zip(OPTIONS, values, strict=True)) for values in product(*OPTIONS.values())]


def decisions(seed, options=None, level="normal"):
    """Yields the match and what the seat to act has seen, at each decision."""
    match, rng = Match("doudizhu", options=options, seed=b"%d" % seed), Random(seed)
    while match.to_act:
        seen = match.seen(match.to_act[0])
        yield match, seen
        match.play(seen.seat, BOTS[level].choose(seen, rng))


def judged(match, **asked):
    return MASTER.judge(match.seen(match.to_act[0]), Random(0), **asked)


def test_listing_the_bots_loads_no_numpy():
    code = (
        "import sys, paizhuo; bots = paizhuo.Match('doudizhu').game.bots;"
        "print([getattr(bot, 'in_page', True) for bot in bots.values()], 'numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.strip() == "[True, True, False, False] False"


def test_the_weights_are_small():
    assert network.WEIGHTS.stat().st_size < 5_000_000


@pytest.mark.parametrize("options", EVERY_OPTION, ids=str)
def test_verdicts_are_legal_chances_with_short_reasons(options):
    rng = Random(1)
    for _, seen in decisions(EVERY_OPTION.index(options), options, "hard"):
        also = rng.choice(seen.legal)
        for deadline in (math.inf, PASSED):
            verdicts = MASTER.judge(seen, rng, deadline, also)
            assert also in dict(verdicts)
            assert all(action in seen.legal and 0 <= chance <= 1 for action, chance in verdicts)
        for action in (verdicts[0].action, also):
            chinese, english = MASTER.reason(seen, action)
            assert 0 < len(chinese) <= 24 and 0 < len(english) <= 80


@pytest.mark.parametrize("options", [{"bidding": "rob", "doubling": True}, {"preset": "simple"}])
def test_rearranging_the_hidden_cards_changes_nothing(options):
    rng, moved = Random(2), 0
    for match, seen in decisions(3, options):
        before = MASTER.judge(seen, Random(0)), BOTS["hard"].choose(seen, Random(0))
        real, match.state = match.state, match.game.sample(seen, rng)
        moved += match.state.held != real.held
        again, match.state = match.seen(seen.seat), real
        assert (MASTER.judge(again, Random(0)), BOTS["hard"].choose(again, Random(0))) == before
    assert moved > 20


@pytest.mark.parametrize(("seed", "preset"), list(product(range(4), PRESETS)))
def test_training_shows_the_player_just_what_a_seat_sees(seed, preset):
    """Self-play holds the true hands. A seat's own position has made-up ones."""
    at = None
    for match, seen in decisions(seed, {"preset": preset}):
        if seen.view["phase"] != "play":
            continue
        if at is None:
            hands = np.roll(match.state.held, -seen.seat)[:, None]
            at = Positions.dealt(PRESETS[preset], hands, np.array([counts_of(seen.view["kitty"])]))
        else:
            moves = at.moves()
            [row] = np.flatnonzero(moves.play == PLAYS[match.actions[-1][1]])
            at = at.after(moves.take([row]))
        own, moves = worlds.position(seen), at.moves()
        assert {PLAYS.texts[play] for play in moves.play} <= set(seen.legal)
        assert own.role == at.role
        assert (seen_words(own) == seen_words(at)).all()
        assert (move_words(own, moves) == move_words(at, moves)).all()


def test_imagined_hands_fit_what_was_seen():
    rng = np.random.default_rng(0)
    for match, seen in decisions(5):
        if seen.view["phase"] == "play":
            glance = search.glance(network.load(), seen)
            me, *others = worlds.imagine(glance.at, glance.hunches, 20, rng).seats
            assert (me[CARDS] == match.state.held[seen.seat]).all()
            assert (me[CARDS] + others[0][CARDS] + others[1][CARDS] == sum(match.state.held)).all()
            for step, other in enumerate(others, 1):
                assert (size(other[CARDS]) == seen.view["counts"][(seen.seat + step) % 3]).all()
                assert (by_rank(other[CARDS]) >= by_rank(known(other))).all()


def test_splitting_many_hands_agrees_with_splitting_one():
    rng, preset = Random(0), PRESETS["classic"]
    hands = [counts_of(rng.sample(preset.deck, rng.randint(1, 20))) for _ in range(300)]
    costs = [Splitter(hand, preset).best.cost for hand in hands]
    # Only the worth of a kicker is rounded off.
    assert np.abs(split(np.array(hands))[COST] / 100 - costs).mean() < 0.1
    found = split(np.array([counts_of("3456779JJJBR"), 0]))
    assert found[LOOSE].tolist() == [counts_of("79JJJBR"), 0]
    assert found[TURNS].tolist() == [4, 0]


def test_asking_about_an_action_keeps_the_choice():
    for _, seen in decisions(6):
        asked = MASTER.judge(seen, Random(0), also=seen.legal[-1])
        assert asked[0].action == MASTER.choose(seen, Random(0))


def test_an_action_may_be_asked_about_with_its_suits():
    match = position(("34599", "8", "66TT"))
    cards = " ".join(card for card in match.view(0)["hand"] if card[0] == "9")
    chances = dict(judged(match, also=cards))
    assert chances[cards] == chances["99"]
    assert MASTER.reason(match.seen(0), cards) == MASTER.reason(match.seen(0), "99")


def test_a_reason_fears_no_more_than_the_opponents_can_hold():
    match = position(("4799", "8", "6"))
    assert MASTER.reason(match.seen(0), "99")[1] == "No opponent can beat this."
    assert MASTER.reason(match.seen(0), "4")[1].startswith("An opponent has one card left.")


@pytest.mark.parametrize("deadline", [math.inf, PASSED])
def test_plain_endings_are_played_right_even_with_no_time(deadline):
    def choice(match):
        return judged(match, deadline=deadline)[0].action

    assert judged(act(position(("34", "5555", "6")), "3"), deadline=deadline)[0] == ("5555", 1)
    assert choice(position(("355779", "8", "44TJQ"), landlord=2)) == "3"  # feeds its partner
    assert choice(position(("399", "8", "6"))) == "99"
    assert choice(act(position(("3689", "477A", "Q"), landlord=2), "3")) == "A"  # blocks
    assert choice(table(("TTJJQQKKAAA2222BR", "", ""))) == "bid 3"


def test_a_blunder_is_seen_to_cost_the_game():
    chances = dict(judged(position(("3R", "8", "6")), also="3"))
    assert chances["R"] > 0.9 and chances["3"] < 0.3


def test_chances_foretell_the_winner():
    told = []
    for seed in range(25):
        chances = []
        for number, (match, seen) in enumerate(decisions(seed, level="hard")):
            if number % 5 == 0:
                chances.append((seen.seat, judged(match)[0].chance))
        told += [(chance, seat in match.winners) for seat, chance in chances]
    assert fmean(won for chance, won in told if chance > 0.75) > 0.75
    assert fmean(won for chance, won in told if chance < 0.25) < 0.25
