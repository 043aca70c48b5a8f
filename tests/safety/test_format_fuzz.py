"""Damaged records and packs are refused in words, or else they work."""

import json
import re
from functools import cache

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from paizhuo.engine import Refusal, load_game
from paizhuo.engine.packs import BadPacks, read_files
from paizhuo.table.replay import replay
from tests.safety.conftest import fuzzing
from tests.safety.values import AWKWARD, NUMBERS, damaged
from tests.support.play import GAMES, random_match
from tests.support.server import ROOT

TEA = (ROOT / "docs/packs/tea.toml").read_text(encoding="utf-8")
PIECES = re.findall(r'"[^"\n]*"|\w+|\s+|.', TEA)
SPARE = [*map(json.dumps, AWKWARD + NUMBERS), "inf", "nan", "1979-05-27", "[[", "]]", '"""', "“"]


@cache
def record_of(game):
    return random_match(game).record()


@pytest.mark.parametrize("game", GAMES)
@fuzzing(150)
@given(data=st.data())
def test_a_damaged_record(game, data):
    try:
        replayed = replay(data.draw(damaged(record_of(game))))
    except Refusal as refusal:
        assert re.match("bad_record|record_|unknown_game", refusal.code)
    else:
        assert len(msgspec.json.decode(msgspec.json.encode(replayed))["steps"]) > 1


@fuzzing(100)
@given(
    st.dictionaries(
        st.sampled_from([at for at, piece in enumerate(PIECES) if piece != " "]),
        st.sampled_from(PIECES) | st.sampled_from(SPARE) | st.just(""),
        min_size=1,
        max_size=3,
    )
)
def test_a_damaged_pack(tmp_path, changes):
    path, game = tmp_path / "tea.toml", type(load_game("qianqiuxi"))()
    text = "".join(changes.get(at, piece) for at, piece in enumerate(PIECES))
    path.write_text(text, encoding="utf-8")
    try:
        game.use_packs(read_files([path]))
    except BadPacks as error:
        assert error.mistakes and all("tea.toml" in mistake for mistake in error.mistakes)
    else:
        for packs in game.value_names()["packs"]:
            assert len(random_match(game, options={"packs": packs}).scores) == 2
