"""Each skill, and how they chain."""

from copy import deepcopy

import pytest

from paizhuo.engine import Content
from paizhuo.games.qianqiuxi.content import built_in_content
from tests.qianqiuxi.positions import Position

THREE = {"packs": "2+3", "their_hand": "yl3 hb3 yx3 dh3"}


def with_skills(**skills):
    data = deepcopy(built_in_content("1+2").data)
    for rare, entries in skills.items():
        data["rares"][rare]["skills"] = entries
    return Content.of(data)


def deals(match):
    return [(what, items) for what, items in match.chance.offered if what in ("sure", "half")]


def test_nested_combos_all_count():
    match = Position("blts1", "ly1", mine="tyc1").do("take blts1 ly1")
    won = {event["combo"]: event["points"] for event in match.told("combo_won")}
    assert won == {"yykl": 3, "tyzm": 4, "tyjs": 10}
    assert match.scores == [6 + 17, 0]


def test_a_card_bonus_waits_for_its_card():
    match = Position("gjfj1", "jt1", mine="blts1a")
    assert match.scores[0] == 4
    breakdown = match.do("take gjfj1 jt1").view(0)["breakdowns"][0]
    assert breakdown["card_bonuses"] == [{"by": "blts1a", "card": "gjfj1", "points": 15}]
    assert breakdown["total"] == 8 + 15 + 3


def test_a_card_bonus_may_name_its_holder():
    assert Position("bl3a", "jd2", **THREE).do("take bl3a jd2").scores[0] == 4 + 10 + 2


def test_combo_bonuses_stack_and_need_their_holder_in_the_combo():
    match = Position("ca2", "cj2", mine="ar2 wry2b xyz2a ywy2 qy1a")
    combos = {entry["combo"]: entry for entry in match.view(0)["breakdowns"][0]["combos"]}
    assert combos["lsysj"]["points"] == 20 + 30 + 20
    assert [bonus["by"] for bonus in combos["lsysj"]["bonuses"]] == ["wry2b", "xyz2a"]
    assert combos["bjx"]["points"] == 5


def test_a_bonus_for_any_combo_counts_for_each():
    assert Position("ca2", "cj2", mine="qy1a ys1 hllp1").scores[0] == 8 + 14 + 14


def test_a_pool_card_upgrades_but_a_rare_keeps_its_face():
    match = Position("ax1", "xyz2", picks="xyz2a").do("take ax1 xyz2")
    assert match.told("upgrade") == [{"t": "upgrade", "seat": 0, "card": "xyz2", "rare": "xyz2a"}]
    match = Position("ax1", "xyz2b", picks="xyz2a").do("take ax1 xyz2b")
    assert match.table(0) == ["ax1", "xyz2b"]
    assert match.view(0)["revealed"]


def test_copy_targets_any_rare_with_another_skill_even_a_disabled_one():
    match = Position("hy1a", "al1", theirs="ax1 ywy2a qy1a sx2a").mark({"qy1a": "banned"})
    assert match.do("take hy1a al1").legal(0) == ["copy qy1a", "copy sx2a"]
    view = match.view(1)
    assert view["choosing"]["card"] == "hy1a"
    assert [slot["card"] for slot in view["slots"]] == ["hy1a", "al1"]
    assert view["tables"][0] == []
    match.do("copy qy1a")
    assert match.scores[0] == 6 + 4 + 10
    assert len(match.view(0)["revealed"]) == 1


def test_a_copy_of_a_copier_gains_what_that_copied():
    match = Position("hy1a", "al1", theirs="ywy2a").mark(copied={"ywy2a": ("sx2a",)})
    match.do("take hy1a al1", "copy ywy2a")
    assert match.view(0)["copied"]["hy1a"] == ["sx2a"]
    assert len(match.view(0)["revealed"]) == 2


def test_a_copied_bonus_gives_nothing_for_a_combo_without_the_copier():
    match = Position("hy1a", "jd2", mine="qhzr2 ths2 xyz2", theirs="qy1a")
    before = match.scores[0]
    assert match.do("take hy1a jd2", "copy qy1a").scores[0] == before + 6


def test_a_copied_swap_runs_and_disables_the_copier():
    match = Position("hy1a", "al1", theirs="ly1a tyc1").mark({"ly1a": "swapped"})
    match.do("take hy1a al1", "copy ly1a", "swap tyc1")
    assert match.table(0) == ["tyc1", "al1"]
    assert match.disabled == {"ly1a": "swapped", "hy1a": "swapped"}


@pytest.mark.parametrize(("rare", "skill"), [("hy1a", "copy"), ("ly1a", "swap"), ("hy1b", "ban")])
def test_a_skill_with_no_target_is_lost(rare, skill):
    other = "ax1" if rare == "ly1a" else "al1"
    match = Position(rare, other).do(f"take {rare} {other}")
    assert match.told("no_target") == [{"t": "no_target", "seat": 0, "by": rare, "skill": skill}]
    assert (match.to_act, match.disabled) == ((1,), {})


def test_a_swap_moves_combos():
    match = Position("ly1a", "ax1", mine="ys1", theirs="qy1 hllp1 tyc1")
    match.do("take ly1a ax1", "swap qy1")
    changes = [(e["t"], e["seat"], e["combo"]) for e in match.events if "combo" in e]
    assert changes == [
        ("combo_lost", 1, "ylxw"),
        ("combo_won", 1, "tyzm"),
        ("combo_won", 0, "shzq"),
    ]
    assert match.scores == match.told("score")[-1]["scores"] == [10, 12]


def test_the_second_swap_may_take_the_first_swapper_back():
    match = Position("ly1a", "hy2a", theirs="qc1").do("take ly1a hy2a", "swap qc1")
    assert match.legal(0) == ["swap ly1a"]
    match.do("swap ly1a")
    assert (match.table(0), match.table(1)) == (["qc1", "ly1a"], ["hy2a"])
    assert match.to_act == (1,)


def test_a_fragile_card_is_disabled_even_if_the_swap_upgraded_it():
    match = Position("ly1a", "ax1", theirs="ywy2 sx2a", picks="ywy2b")
    match.do("take ly1a ax1", "swap ywy2")
    assert match.disabled == {"ywy2b": "swapped", "ly1a": "swapped"}
    assert not match.told("reveal")


@pytest.mark.parametrize(("target", "phase"), [("fls1", "ban"), ("fls1a", "play")])
def test_a_received_card_bans_only_if_the_swap_upgraded_it(target, phase):
    match = Position("ly1a", "ax1", theirs=f"{target} qy1a", picks="fls1a")
    assert match.do("take ly1a ax1", f"swap {target}").view(0)["phase"] == phase


def test_a_received_card_reveals_and_deals_again():
    match = Position("ly1a", "ax1", theirs="sy2a").do("take ly1a ax1", "swap sy2a")
    assert len(match.view(0)["revealed"]) == 2
    assert match.told("refill")[0]["by"] == "sy2a"


def test_a_ban_needs_an_active_rare_with_a_bonus():
    match = Position("fls1a", "qc1", theirs="sx2a qy1a hllp1 fqx1a xyz2a hy1a")
    match.mark({"xyz2a": "banned"}, {"hy1a": ("ar2a",)}).do("take fls1a qc1")
    assert match.legal(0) == ["ban qy1a", "ban fqx1a", "ban hy1a"]
    before = match.scores[1]
    assert match.do("ban qy1a").scores[1] == before - 10  # its points and its combo stay


def test_a_ban_keeps_to_its_list():
    match = Position("yqs1a", "al1", theirs="qy1a fqx1a").do("take yqs1a al1")
    assert match.legal(0) == ["ban fqx1a"]


def test_a_ban_follows_the_card_through_a_swap():
    match = Position("ly1a", "ax1", mine="hllp1", theirs="qy1a").mark({"qy1a": "banned"})
    match.do("take ly1a ax1", "swap qy1a")
    assert match.disabled["qy1a"] == "banned"
    assert match.scores[0] == 8 + 4


def test_a_named_ban_hits_a_rare_that_came_first():
    match = Position("qhzr2a", "al1", theirs="xyz2a ar2 wry2 ywy2")
    before = match.scores[1]
    assert match.do("take qhzr2a al1").scores[1] == before - 20


def test_a_named_ban_stops_the_skills_of_a_rare_that_comes_later():
    match = Position("xyz2b", "ax1", theirs="qhzr2a").do("take xyz2b ax1")
    assert match.told("named_ban") == [
        {"t": "named_ban", "seat": 1, "by": "qhzr2a", "target": "xyz2b"}
    ]
    assert (match.to_act, match.told("reveal")) == ((1,), [])


def test_a_disabled_holder_bans_nothing():
    match = Position("xyz2a", "ax1", theirs="qhzr2a").mark({"qhzr2a": "banned"})
    assert "xyz2a" not in match.do("take xyz2a ax1").disabled


def test_a_named_ban_leaves_the_common_card_unmarked():
    match = Position("qhzr2a ly1a", "al1 ax1 qc1", theirs="xyz2", picks="xyz2a")
    match.chance.wanted["refill"] = ["jt1", "pl1"]
    match.do("take qhzr2a al1", "take thg1 qc1", "take ly1a ax1", "swap xyz2")
    assert match.disabled == {"ly1a": "swapped"}


def test_reveals_show_new_cards_until_they_leave_the_hand():
    match = Position("sx2a ywy2b", "ca2 jt1 qc1").do("take sx2a ca2")
    match.state.revealed[0][:] = ["thg1", "bsd1"]
    match.do("take thg1 qc1")
    assert match.view(0)["revealed"] == ["bsd1"]
    match.do("take ywy2b jt1")
    assert sorted(match.view(0)["revealed"]) == ["bsd1", "hyh1", "zrl1"]
    assert match.view(1)["revealed"] == match.view(None)["revealed"] == []


def test_seat_one_is_shown_cards_too():
    match = Position("ax1 al1", "yd1 ca2", their_hand="sx2a").do("take ax1 yd1", "take sx2a ca2")
    assert match.view(1)["revealed"] == ["al1"]


def test_a_sure_deal_finds_either_face():
    match = Position("xf1a", "qc1", deck="ax1 oysg1a jt1").do("take xf1a qc1")
    assert match.told("refill") == [
        {"t": "refill", "card": "oysg1a", "tried": ["xf1a"], "by": "xf1a"}
    ]


def test_a_deal_with_no_card_in_the_deck_yields_to_the_next():
    match = Position("xf1a", "ar2b", theirs="oysg1").do("take xf1a ar2b")
    assert match.told("refill") == [
        {"t": "refill", "card": "xyz2", "tried": ["xf1a", "ar2b"], "by": "ar2b"}
    ]


def test_received_cards_deal_first_and_backwards():
    match = Position("ly1a", "hy2a", theirs="xf1a ar2b")
    match.do("take ly1a hy2a", "swap xf1a", "swap ar2b")
    assert match.told("refill")[0]["tried"] == ["ar2b", "xf1a"]
    match = Position("blts1b", "hy2a", theirs="xf1a").do("take blts1b hy2a", "swap xf1a")
    assert match.told("refill")[0]["tried"] == ["xf1a", "blts1b"]


def test_a_half_deal_works_half_the_time():
    deck = "ar2 xyz2 ax1 yd1 qc1 jt1 pl1 ca2"
    dealt = [
        Position("wry2a", "al1", deck=deck, seed=b"%d" % n).do("take wry2a al1").told("refill")[0]
        for n in range(2000)
    ]
    for card in ("ar2", "xyz2"):  # a quarter by skill, and an eighth of the other half by luck
        share = sum(event["card"] == card for event in dealt) / len(dealt)
        assert share == pytest.approx(1 / 4 + 1 / 16, abs=0.035)
    assert all((event["by"] is not None) == (event["card"] in ("ar2", "xyz2")) for event in dealt)


@pytest.mark.parametrize(("rare", "other"), [("jxy3b", "ca2"), ("cy3b", "yp3")])
def test_pack_three_deals_name_cen_ying(rare, other):
    match = Position(rare, other, **THREE).do(f"take {rare} {other}")
    ((_, offered),) = deals(match)
    assert {*offered, rare[:-1]} == {"bl3", "cy3", "jxy3", "ywy3"}


def test_siwei_bans_cen_ying_and_jinyun():
    match = Position("sw3a", "yp3", theirs="cy3a jy3a xyz2a", **THREE).do("take sw3a yp3")
    assert match.legal(0) == ["ban cy3a", "ban jy3a"]


def test_two_skills_of_a_kind_both_run_with_one_refill():
    ban, reveal = {"kind": "ban", "cards": None}, {"kind": "reveal", "count": 1}
    deal = [{"kind": "deal", "mode": "sure", "cards": [card]} for card in ("qy1", "jt1", "pl1")]
    content = with_skills(fls1a=[ban, ban, reveal, reveal, *deal])
    match = Position("fls1a", "qc1", theirs="qy1a fqx1a", content=content)
    match.do("take fls1a qc1", "ban fqx1a", "ban qy1a")
    assert len(match.view(0)["revealed"]) == 2
    assert [event["card"] for event in match.told("refill")] == ["jt1"]


def test_rares_that_name_each_other_both_fall():
    content = with_skills(xyz2a=[{"kind": "named_ban", "card": "qhzr2"}])
    match = Position("xyz2a", "ax1", theirs="qhzr2a", content=content).do("take xyz2a ax1")
    assert match.disabled == {"xyz2a": "banned", "qhzr2a": "banned"}
