"""Matches with custom packs, and records with odd content."""

import json
from functools import reduce
from operator import getitem
from random import Random

import pytest

from paizhuo import BadRecord, Match
from paizhuo.engine import Entrant, SeededChance, resolve_options
from paizhuo.games.qianqiuxi import Qianqiuxi
from paizhuo.table.replay import replay
from paizhuo.testing import check_game
from tests.packs.files import TEA, plain, write
from tests.support.play import random_match

SKILLS = [
    '{ kind = "copy" }, { kind = "swap" }',
    '{ kind = "copy" }, { kind = "named_ban", card = "wild3" }',
    '{ kind = "swap" }, { kind = "swap" }, { kind = "ban" }, { kind = "reveal", count = 10 }',
    '{ kind = "ban" }, { kind = "ban" }, { kind = "card_bonus", card = "wild0", points = 200 }',
    '{ kind = "deal", mode = "half", cards = ["ly1", "wild1"] }, { kind = "swap" }',
]
WILD_RARES = "".join(
    f'[rares.r{n}]\nbase = "wild{n}"\nvariant = "奇"\npoints = 0\nfragile = true\n'
    f"skills = [{SKILLS[n % len(SKILLS)]}]\n"
    for n in range(50)
)
PACKS = {
    "1+tea": TEA,
    "spring": plain("spring", 50, "春"),
    "2+spring": plain("spring", 22, "春"),
    "lopsided": plain("lopsided", 50, "春" * 44 + "夏夏秋秋冬冬"),
    "wild": plain("wild", 50, rest=WILD_RARES),
}


@pytest.mark.parametrize(
    ("packs", "rares"),
    [
        ("1+tea", "picks"),
        ("spring", "picks"),
        ("2+spring", "none"),
        ("lopsided", "draft"),
        ("wild", "draft"),
    ],
)
def test_the_kit_passes(tmp_path, packs, rares):
    game = Qianqiuxi(write(tmp_path, PACKS[packs]))
    check_game(game, {"packs": packs, "rares": rares}, matches=1)


def test_custom_rares_are_open_and_nothing_is_given_or_earned(tmp_path):
    game, chance = Qianqiuxi(write(tmp_path)), SeededChance(b"")
    options = resolve_options(game, {"packs": "1+tea"})
    for saved, owned in (({}, []), ({"rare:ly1a": True}, ["ly1a"])):
        entrants = [Entrant(saved=saved), Entrant("easy")]
        setups = game.setup(options, game.content(options), entrants, chance)
        assert not setups[0].save
        match = random_match(game, options=options, setups=[each.private for each in setups])
        picking = Match(game, options=options, setups=match.setups).view(0)["picking"]
        assert set(picking["choices"]) == {"clay", "tabby", "taster", *owned}
        assert (picking["gift"], picking["thresholds"]) == (None, None)
        assert list(game.award(match.state, 0, saved, True, chance)) == ["picks:1+tea"]


def paths(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from paths(data[key], (*path, key))


def test_a_record_with_odd_content_or_setups_is_refused(tmp_path):
    setups = [{"collection": ["clay"], "gift": "clay", "thresholds": [1] * 16}, {"follows": True}]
    match = random_match(Qianqiuxi(write(tmp_path)), options={"packs": "1+tea"}, setups=setups)
    text, rng = json.dumps(match.record()), Random(0)
    assert replay(json.loads(text))["scores"] == match.scores
    # One place of each shape, whichever card or combo it belongs to.
    places = {(*p[:2], *p[3:]): p for p in paths(match.record()) if p[:1] == ("content",)}
    for *parents, key in [*places.values(), *paths(setups[0], ("setups", 0))]:
        for odd in rng.sample([-1, 10**30, 1.5, "\x1b", "x" * 5000, [[]], {"": {}}], 2):
            record = json.loads(text)
            reduce(getitem, parents, record)[key] = odd
            with pytest.raises(BadRecord):
                replay(record)
