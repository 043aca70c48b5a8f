"""Pack files, and records that stand without them."""

import json
import tomllib
from pathlib import Path
from random import Random

import pytest

from paizhuo import BadRecord, Match
from paizhuo.engine import Content
from paizhuo.engine.packs import PackFile
from paizhuo.games.qianqiuxi.content import built_in_content, built_in_packs, combine
from paizhuo.games.qianqiuxi.reader import read_packs
from tests.qianqiuxi.positions import finished

GOLDEN = Path(__file__).with_name("golden")


def test_the_three_packs():
    packs = built_in_packs()
    assert [len(pack["cards"]) for pack in packs] == [28, 28, 28]
    for part, count in (("cards", 84), ("combos", 125), ("rares", 44)):
        entries = {key: entry for pack in packs for key, entry in pack[part].items()}
        assert len(entries) == count
        assert all(entry["english"].isascii() and entry["english"] for entry in entries.values())


@pytest.mark.parametrize("pair", ["1+2", "1+3", "2+3"])
def test_content_explains_every_id_that_it_names(pair):
    data = built_in_content(pair).data
    cards, combos = data["cards"] | data["outside_cards"], data["combos"] | data["outside_combos"]
    for key, combo in combos.items():
        assert set(combo["members"]) <= cards.keys()
        assert (set(combo["members"]) <= data["cards"].keys()) == (key in data["combos"])
    for rare in data["rares"].values():
        assert rare["base"] in data["cards"]
        for skill in rare["skills"]:
            assert {skill.get("card"), *(skill.get("cards") or ())} <= {None, *cards}
            assert skill.get("combo") in (None, *combos)
            assert rare["fragile"] or skill["kind"] not in ("swap", "copy")


def own_pack(size):
    seasons = ("spring", "summer", "autumn", "winter")
    cards = "\n".join(
        f'c{n} = {{ name = "牌", english = "Card", season = "{seasons[n % 4]}", '
        'kind = "item", points = 1 }'
        for n in range(size)
    )
    data = tomllib.loads(f"""
        id = "own"
        name = "自制"
        english = "Own"
        [cards]
        {cards}
        [combos]
        near = {{ name = "近", english = "Near", points = 9, members = ["c0", "ly1"] }}
        [rares.c0a]
        base = "c0"
        variant = "金"
        english = "Gold"
        points = 4
        skills = [
            {{ kind = "card_bonus", card = "bl3", points = 5 }},
            {{ kind = "deal", mode = "sure", cards = ["xy2"] }},
            {{ kind = "combo_bonus", combo = "gm", points = 5 }},
            {{ kind = "ban" }},
        ]
    """)
    return read_packs([PackFile(Path("own.toml"), data, [])], built_in_packs())[0]


@pytest.mark.parametrize("rares", ["picks", "draft"])
def test_a_pack_of_ones_own_plays_and_replays(rares):
    data = combine([*built_in_packs(), own_pack(22)], ["1", "own"])
    assert "near" in data["combos"] and "gm" in data["outside_combos"]
    assert {"bl3", "xy2", "jxy3"} <= data["outside_cards"].keys()
    for number in range(10):
        match = Match(
            "qianqiuxi", options={"rares": rares}, content=Content.of(data), seed=b"%d" % number
        )
        finished(match, Random(number), ("hard", "easy"))
        stored = json.loads(json.dumps(match.record(), sort_keys=True))
        assert Match.replay(stored).events == match.events


def test_a_record_with_too_few_cards_is_refused():
    record = Match("qianqiuxi").record()
    record["content"] = combine(built_in_packs(), ["1"])
    with pytest.raises(BadRecord, match="28 cards"):
        Match.replay(record)


@pytest.mark.parametrize("name", ["solo", "draft", "versus"])
def test_golden_records_replay(name):
    """These files never change. If one fails, the rules need a new revision."""
    record = json.loads((GOLDEN / f"{name}.json").read_text(encoding="utf-8"))
    match = Match.replay(record)
    assert not match.to_act
    assert match.record() == record
