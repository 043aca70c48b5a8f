"""Pack files as people write them, right and wrong."""

import pytest

from paizhuo.engine.packs import BadPacks
from paizhuo.games.qianqiuxi import Qianqiuxi
from tests.packs.files import TEA, edited, plain, write

CUP = 'cup = { name = "茶杯", english = "Cup", season = "春" }'
SWAP = '{ kind = "swap" }'


def content(path):
    return Qianqiuxi(path).content({"packs": "1+tea"})


def mistakes(*paths):
    with pytest.raises(BadPacks) as caught:
        Qianqiuxi(*paths)
    return caught.value.mistakes


def test_built_in_content_is_the_same_with_or_without_other_packs(tmp_path):
    game = Qianqiuxi(write(tmp_path, edited(('["pot", "cup"]', '["ly1", "xy2"]'))))
    ids = [game.content({"packs": pair}).id[:12] for pair in ("1+2", "1+3", "2+3")]
    assert ids == ["f401a276e8f2", "ca483505e374", "13a136611bb9"]


def test_names_become_ids_and_gaps_are_filled(tmp_path):
    data = content(write(tmp_path, edited((' english = "Cup",', "")))).data
    assert data["combos"]["guest"]["members"] == ["cup", "ly1"]
    assert data["rares"]["clay"]["skills"] == [
        {"kind": "combo_bonus", "combo": "brew", "points": 10}
    ]
    cup = {"name": "茶杯", "english": "茶杯", "season": "spring", "kind": "item", "points": 2}
    assert data["cards"]["cup"] == cup | {"pack": "tea"}


@pytest.mark.parametrize(
    ("text", "how"),
    [
        (TEA, {"encoding": "utf-8-sig", "newline": "\r\n"}),
        (TEA.replace('"春"', '" SPRING "').replace('"秋"', '"Fall"').replace("冬", "冬天"), {}),
        (TEA.replace(" = ", "\u3000=\xa0").replace("\n", " \t\n  "), {}),
        (edited(('["pot", "cup"]', '[" 茶壶", "CUP "]'), ('"陵越"', '"ly1"')), {}),
        (edited(('"pot", ', '"teapot", '), ("\ncup =", "\nCup ="), ('"茶事"', '" 茶事 "')), {}),
    ],
    ids=["notepad", "seasons", "spaces", "members", "case"],
)
def test_other_ways_to_write_the_same_pack(tmp_path, text, how):
    assert content(write(tmp_path, text, "other.toml", **how)) == content(write(tmp_path))


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_wrong_encoding_is_named(tmp_path, encoding):
    (mistake,) = mistakes(write(tmp_path, encoding=encoding))
    assert "Save it with the encoding UTF-8" in mistake


MISTAKES = [
    ('"武夷山"]', '"武夷"]', "combo 'cliff': members: Unknown card '武夷'. Did you mean '武夷山'?"),
    ('"沏茶", points = 10', '"brw", points = 10', "Unknown combo 'brw'. Did you mean 'brew'?"),
    ('"cat"\n', '"ly1"\n', "rare 'tabby': base: 'ly1' is in another pack"),
    (CUP, f"{CUP}\n{CUP}", "line 14: Duplicate id or key: cup is already used"),
    ("[rares.tabby]", "[rares.clay]", "Duplicate id or key: rares.clay"),
    ("\nsnow =", "\nly1 =", "card 'ly1': Duplicate id: the pack '古剑奇谭一' already uses it"),
    ("[rares.taster]", "[rares.fan]", "rare 'fan': Duplicate id"),
    ("\nnap =", "\nBrew =", "combo 'Brew': Duplicate id"),
    ('id = "tea"', 'id = "1"', "Duplicate id: another pack is '1'"),
    ('id = "tea"', 'id = "a+b"', "'a+b' cannot be an id"),
    ("\nwell =", '\n"my well" =', "Try 'my_well'"),
    ("\nwell =", "\nconstructor =", "is reserved"),
    ("\nwell =", "\n泉 =", "Ids and keys are written in a-z"),
    ("fragile = true\n", "", "rare 'tabby': A rare with the skill swap must be fragile"),
    ('"reveal", count = 2', '"copy"', "rare 'taster': A rare with the skill copy must be fragile"),
    (SWAP, '{ kind = "copy" }, { kind = "copy" }', "copies once"),
    (SWAP, '"swap"', "skill 1: Expected a skill in braces"),
    (SWAP, '{ kind = "swop" }', "Did you mean 'swap'?"),
    (SWAP, '{ knid = "swap" }', "Unknown key 'knid'. Did you mean 'kind'?"),
    ('season = "夏"', 'seasn = "夏"', "'jasmine': Unknown key 'seasn'. Did you mean 'season'?"),
    ("[combos]", "[combo]", "Unknown key 'combo'. Did you mean 'combos'?"),
    ('season = "冬"', 'season = "wintr"', "Did you mean 'winter'?"),
    (', season = "冬"', "", "card 'puer': season: Missing"),
    ('season = "冬"', "season = 冬", "lacks its quotes"),
    ('"Cup", ', '"Cup"， ', "line 13: Full-width punctuation: type , for ，"),
    ('"Cup"', "“Cup”", "Full-width punctuation"),
    ('["pot", "cup"]', '["pot", "茶壶"]', "'pot' is listed twice"),
    ('["pot", "cup"]', '["pot"]', "It lists 1. List 2 to 10"),
    ('["pot", "cup"]', '"pot, cup"', "Expected a list"),
    ('"Jasmine"', '"茶杯"', "Several cards are called '茶杯'"),
    ("points = 40", 'points = "40"', "with no quotes"),
    ("points = 40", "points = 1e99", "from 0 to 200"),
    ("points = 40", "points = true", "from 0 to 200"),
    ("points = 40", "points = 0x" + "f" * 9000, "from 0 to 200"),
    ("points = 40", "points = " + "[" * 9000, "nest too deep"),
    ("count = 2", "count = 0", "from 1 to 10"),
    ('"Osmanthus"', f'"{"x" * 41}"', "1 to 40 characters"),
    ('"Osmanthus"', r'"\u001b[2J"', r"invisible character '\x1b'"),
    ("# An", "#" * 300_000, "at most 256 KB"),
]


@pytest.mark.parametrize(("old", "new", "told"), MISTAKES, ids=[told for *_, told in MISTAKES])
def test_one_mistake_gets_one_message(tmp_path, old, new, told):
    (mistake,) = mistakes(write(tmp_path, edited((old, new))))
    assert told in mistake


def test_all_mistakes_come_at_once(tmp_path):
    chosen = [MISTAKES[n] for n in (0, 1, 5, 13, 19, 24, 31)]
    text = edited(*[(old, new) for old, new, _ in chosen]) + "[rares.clay]\n"
    write(tmp_path, text)
    write(tmp_path, plain("few", 20), "few.toml")
    write(tmp_path, name="saved.toml.txt")
    found = mistakes(tmp_path)
    expected = [told for *_, told in chosen]
    expected += ["rares.clay is already", "Too few cards: 20. A pack needs 22, so add 2", ".txt."]
    assert len(found) == len(expected)
    assert all(any(told in mistake for mistake in found) for told in expected)


def test_which_packs_go_together(tmp_path):
    write(tmp_path)
    write(tmp_path, plain("small", 22), "small.toml")
    write(tmp_path, plain("big", 50), "big.TOML")
    game = Qianqiuxi(tmp_path)
    offered = game.options["packs"]
    assert offered[:5] == ("1+2", "1+3", "2+3", "big", "1+big")
    assert "big+small" in offered and "small+tea" not in offered
    assert game.value_names()["packs"]["2+tea"] == ("古剑奇谭二 + 茶事", "Gujian 2 + Tea")
    for id in "abcdef":
        write(tmp_path, plain(f"{id}_", 22), f"{id}.toml")
    (mistake,) = mistakes(tmp_path)
    assert "Keep 8 at most" in mistake
