"""The training of the net. Only its gradient steps need PyTorch."""

from functools import partial

import numpy as np
import pytest

from paizhuo.games.qianqiuxi.master import learned
from paizhuo.games.qianqiuxi.master.board import board_of
from paizhuo.games.qianqiuxi.master.net import logistic
from training.qianqiuxi import deals, selfplay


@pytest.mark.parametrize("number", [0, deals.MADE_UP_EVERY - 1], ids=["built-in", "made-up"])
def test_surprises_explain_what_the_chance_missed(number):
    board = board_of(deals.catalog_for(number))
    think = partial(learned.think, board)
    lessons = selfplay.Round(board, think, 40, seed=0).play()
    assert len(lessons.rows) > 40 * 20
    surprises, thought = lessons.surprises.astype(np.float32), think(lessons.rows)
    assert np.abs(surprises[:, : selfplay.RIVALS_HAND].sum(2)).max() < 0.01
    slope = selfplay.slope_at(np, thought.value)
    expected = selfplay.expected(np, thought, surprises, lessons.slack, slope)
    plain = logistic(np, thought.value)
    assert np.var(lessons.outcomes - expected) < 0.95 * np.var(lessons.outcomes - plain)
    assert np.var(lessons.outcomes - plain) < np.var(lessons.outcomes) / 2


def test_a_resumed_run_goes_on_where_it_stopped(tmp_path):
    torch = pytest.importorskip("torch")
    from training.qianqiuxi.__main__ import train

    def run(minutes):
        with torch.compiler.set_stance("force_eager"):
            train(tmp_path, minutes, matches=2, batch=16, workers=1)
        weights, _, decisions, seconds = torch.load(tmp_path / "checkpoint.pt", weights_only=True)
        return weights["card"], decisions, seconds

    first, decisions, seconds = run(0.02)
    second, more, _ = run(seconds / 60 + 0.02)
    assert more > decisions > 0
    assert 0 < (second - first).abs().mean() < first.abs().mean() / 10
