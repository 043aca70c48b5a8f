"""The training of the networks. Only its gradient steps need PyTorch."""

import numpy as np
import pytest

from paizhuo.games.doudizhu.neural import network
from paizhuo.games.doudizhu.neural.positions import ALLIES
from paizhuo.games.doudizhu.presets import PRESETS
from training.doudizhu import selfplay


@pytest.mark.parametrize(("preset", "roles"), [("classic", (0, 1, 2)), ("simple", (3,))])
def test_self_play_gives_lessons_to_every_role(preset, roles):
    lessons = selfplay.play(network.load(), PRESETS[preset], 32, np.random.default_rng(0))
    assert set(lessons) == {(kind, role) for kind in ("player", "critic") for role in roles}
    for role in roles:
        chances = lessons["critic", role]["chances"]
        assert np.allclose(chances @ (1 / ALLIES[role].sum(axis=0)), 1, atol=1e-4)
        # What the shipped critic foresaw is close to what came of it.
        logits = network.load().first_out(role, lessons["critic", role]["face_up"])
        assert np.abs(network.softmax(logits) @ ALLIES[role] - chances).mean() < 0.15


def test_a_resumed_run_goes_on_where_it_stopped(tmp_path, capsys):
    pytest.importorskip("torch")
    from training.doudizhu.__main__ import train

    def weights():
        return network.load.__wrapped__(tmp_path / "weights.npz").layers["open1"][0]

    train(tmp_path, games=16, round_size=16, seed=0)
    first = weights()
    # Another seed would start from quite other weights, if it started afresh.
    train(tmp_path, games=32, round_size=16, seed=1)
    assert 0 < np.abs(weights() - first).mean() < np.abs(first).mean() / 10
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["16", "32"]
