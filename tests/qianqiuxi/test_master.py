import itertools
import re
import subprocess
import sys
from copy import copy
from random import Random

import numpy as np
import pytest

from paizhuo import Match
from paizhuo.engine import Content, Entrant, SeededChance, load_game
from paizhuo.games.qianqiuxi.content import built_in_content, built_in_packs, combine
from paizhuo.games.qianqiuxi.master import moves, picking
from paizhuo.games.qianqiuxi.master.board import board_of
from paizhuo.games.qianqiuxi.master.net import Net
from paizhuo.games.qianqiuxi.master.sight import OWN, THEIRS, Sight
from tests.qianqiuxi.positions import Position, play_out
from tests.qianqiuxi.test_content import own_pack
from tests.qianqiuxi.test_secrets import TABLES, rich_match

GAME = load_game("qianqiuxi")
MASTER = GAME.bots["master"]


@pytest.fixture
def brief(monkeypatch):
    """Every step of the search, with a sliver of the work."""
    monkeypatch.setattr(moves, "WORK", 1)
    monkeypatch.setattr(moves, "LINES", moves.RUNNERS)
    monkeypatch.setattr(picking, "SETS", 3)


def check_match(match, rng):
    """Master plays both seats, mostly with no time. Gives the phases met."""
    phases = set()
    while match.to_act:
        seen = match.seen(match.to_act[0])
        also = rng.choice(seen.legal)
        verdicts = MASTER.judge(seen, rng, float("inf") if rng.random() < 0.15 else 0, also)
        actions = [verdict.action for verdict in verdicts]
        assert also in actions and len(set(actions)) == len(actions)
        assert all(0 <= verdict.chance <= verdicts[0].chance <= 1 for verdict in verdicts)
        for action in (also, actions[0]):
            chinese, english = MASTER.reason(seen, action)
            assert re.search("[一-鿿]", chinese) and chinese.endswith("。")
            assert re.fullmatch(r"[A-Z].*\.", english)
            assert not re.search(r"[a-z]\d", chinese + english), "an id in place of a name"
        match.play(seen.seat, actions[0])
        phases.add(seen.view["phase"])
    return phases


def opening(hand, pool, mine="", theirs=""):
    """A position with full hands, padded with the cards that matter least."""
    catalog = Match(GAME).state.catalog
    named = catalog.mask(f"{hand} {pool} {mine} {theirs}".split())
    spare = [card for card in catalog.cards if not catalog.bit[card] & named]
    spare.sort(key=lambda card: sum(c.points / len(c.members) ** 2 for c in catalog.combos[card]))
    hand, pool = " ".join([hand, *spare[:9]]), " ".join([pool, *spare[9 : 17 - len(pool.split())]])
    match = Position(hand, pool, mine, theirs, their_hand=" ".join(spare[17:27]))
    for seat, faces in enumerate((f"{hand} {mine}", theirs)):
        match.state.picks[seat] = catalog.by_base(filter(catalog.is_rare, faces.split()))
    match.events.append({"t": "deal", "pool": pool.split()})
    return match


def test_listing_the_bots_loads_no_numpy():
    code = (
        "import sys, paizhuo; bots = paizhuo.Match('qianqiuxi').game.bots;"
        "assert not bots['master'].in_page and 'numpy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_it_plays_every_table(brief):
    phases = set()
    for number, options in enumerate(TABLES):
        match = Match(GAME, options=options, seed=b"%d" % number)
        phases |= check_match(match, Random(number))
    for number in range(3):
        phases |= check_match(rich_match(number), Random(number))
    assert phases == {"pick", "draft", "play", "copy", "swap", "ban"}


@pytest.mark.parametrize("bot_rares", GAME.options["bot_rares"])
def test_it_plays_either_seat_of_a_solo_match(brief, bot_rares):
    match = Match(GAME, options={"bot_rares": bot_rares})
    entrants = [Entrant(saved={"rare:ly1a": True, "rare:xy2a": True}), Entrant("master")]
    setups = [
        s.private for s in GAME.setup(match.options, match.content, entrants, SeededChance(b""))
    ]
    match = Match(GAME, options=match.options, setups=setups, seed=b"")
    check_match(match, Random(0))
    theirs = {"none": 0, "half": 1, "same": 2, "all": 15}[bot_rares]
    assert match.view(0)["pick_counts"] == [2, theirs]
    assert match.view(0)["threshold"] == 90 + 5 * (2 - theirs)


def odd_contents():
    yield combine([*built_in_packs(), own_pack(22)], ["1", "own"])
    yield combine([*built_in_packs(), own_pack(100)], ["2", "own"])
    bare = own_pack(50) | {"combos": {}, "rares": {}}
    yield combine([bare], ["own"])
    cards = {id: card | {"season": "winter", "points": 0} for id, card in bare["cards"].items()}
    yield combine([bare | {"cards": cards}], ["own"])
    data = built_in_content("1+2").data
    yield data | {"combos": {id: combo | {"points": 200} for id, combo in data["combos"].items()}}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "data", [*odd_contents()], ids=["small", "large", "bare", "winter", "rich"]
)
@pytest.mark.parametrize("rares", ["picks", "draft"])
def test_it_plays_custom_packs(brief, data, rares):
    match = Match(GAME, options={"rares": rares}, content=Content.of(data), seed=b"")
    assert "play" in check_match(match, Random(0))


def test_its_verdicts_ignore_the_hidden_cards(brief):
    match, rng, rearranged = rich_match(1), Random(0), 0
    for seen in play_out(match, rng):
        other = copy(match)
        other.state = GAME.sample(seen, rng)
        rearranged += other.state.hands != match.state.hands
        assert MASTER.judge(other.seen(seen.seat), Random(1)) == MASTER.judge(seen, Random(1))
    assert rearranged >= 12


def test_asking_about_another_action_leaves_the_choice(brief):
    rng = Random(0)
    for seen in play_out(rich_match(2), rng):
        asked = MASTER.judge(seen, Random(1), also=rng.choice(seen.legal))
        assert asked[0].action == MASTER.choose(seen, Random(1))


def test_two_masters_do_not_both_expect_to_win_by_their_secret_picks():
    sums = []
    for number in range(24):
        match, chances = Match(GAME, options={"rares": "open"}, seed=b"%d" % number), {}
        while match.view(0)["turn"] <= 5:
            seat = match.to_act[0]
            action, chances[seat] = MASTER.judge(match.seen(seat), Random(0), 0)[0]
            match.play(seat, action)
        sums.append(chances[0] + chances[1])
    assert np.mean(sums) == pytest.approx(1, abs=0.2)


def test_it_judges_picks_that_are_not_listed():
    first, *others = MASTER.judge(Match(GAME).seen(0), Random(0), also="pick xf1a sx2a")
    assert len(first.action.split()) == 1 + 7
    assert dict(others)["pick xf1a sx2a"] < first.chance - 0.05


def test_it_takes_the_card_of_a_great_combo():
    match = opening("qc1", "ca2 fqx1", "blts1 fls1 hy1 xl1 yqs1")
    assert MASTER.judge(match.seen(0), Random(0))[0].action.endswith(" fqx1")
    match = opening("qc1", "ca2 sx2", theirs="hy2 lyc2 sy2 xy2")
    assert MASTER.judge(match.seen(0), Random(0))[0].action.endswith(" sx2")
    assert MASTER.reason(match.seen(0), "take qc1 sx2")[0] == "不让对方完成「红月」。"


def test_it_aims_its_skills():
    def target(hand, theirs):
        match = opening(hand, "bsd1 qc1 jt1", theirs=theirs)
        match.do(next(action for action in match.legal(0) if hand in action))
        return MASTER.judge(match.seen(0), Random(0))[0].action

    assert target("ly1a", "cj2 ar2 wry2 xyz2 ywy2 jd2") in ("swap ywy2", "swap xyz2", "swap ar2")
    assert target("fls1a", "ar2a yqs1b oysg1 tzbz2") == "ban yqs1b"
    assert target("ywy2a", "sx2a hy2a lyc2 sy2 xy2") == "copy hy2a"


def test_a_reason_promises_no_copied_bonus_that_cannot_score():
    match = opening("ywy2a", "bsd1 qc1 jt1", theirs="fqx1b")
    match.do(next(action for action in match.legal(0) if "ywy2a" in action))
    _, english = MASTER.reason(match.seen(0), "copy fqx1b")
    assert english == "Learns to call certain cards into the pool."


def test_a_deadline_only_cuts_the_search_short(monkeypatch):
    seen = Match(GAME, options={"rares": "none"}, seed=b"").seen(0)
    monkeypatch.setattr(moves, "monotonic", itertools.count().__next__)
    cut_short = MASTER.judge(seen, Random(0), 1)
    monkeypatch.setattr(moves, "WORK", 1)
    assert cut_short == MASTER.judge(seen, Random(0)) != MASTER.judge(seen, Random(0), 0)


def test_the_last_take_is_judged_exactly():
    for number in range(12):
        match = rich_match(number)
        *_, last = play_out(match, Random(number))
        verdicts = MASTER.judge(last, Random(0), also=match.actions[-1][1])
        won = (1 + np.sign(match.scores[1] - match.scores[0])) / 2
        assert dict(verdicts)[match.actions[-1][1]] == pytest.approx(won, abs=0.001)


def test_the_net_is_told_each_tables_true_score():
    """Its matrices restate the scoring, with bonuses, copies and bans."""
    for number in range(30):
        match = rich_match(number)
        for _ in play_out(match, Random(number)):
            pass
        board = board_of(match.state.catalog)
        sight = Sight(board, 0)
        sight.read(match.events)
        view = match.view(0) | {"phase": "play"}
        net = Net(np, None, np.matmul, board.matrices, np.array([sight.row(view)], np.float32))
        for seat, table in enumerate(net.places[OWN : THEIRS + 1]):
            done = board.matrices.members @ (1 - table) == 0
            score = (net.worth[..., seat] * done).sum() + (net.points[..., seat] * table).sum()
            assert score * board.matrices.unit == pytest.approx(match.scores[seat], abs=0.01)


def test_with_no_time_it_beats_hard_and_its_chances_come_true():
    lead, wins, chances = 0, [], []
    for number in range(120):
        seat, rng = number % 2, Random(number)
        match = Match(GAME, options={"rares": "none"}, seed=b"%d" % (number // 2))
        while match.to_act:
            seen = match.seen(match.to_act[0])
            if seen.seat == seat:
                action, chance = MASTER.judge(seen, rng, 0)[0]
                chances += [chance] * (seen.view["turn"] == 8 and not seen.view["discards"])
            else:
                action = GAME.bots["hard"].choose(seen, rng)
            match.play(seen.seat, action)
        lead += match.scores[seat] - match.scores[1 - seat]
        wins.append(match.scores[seat] > match.scores[1 - seat])
    assert lead > 4 * len(wins)
    assert np.mean((np.array(chances) - wins) ** 2) < 0.8 * np.var(wins)
