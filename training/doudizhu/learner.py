"""The networks in PyTorch, and what they minimise."""

import numpy as np
import torch
from torch.nn import Parameter, functional

from paizhuo.games.doudizhu.neural.bits import Floats, Ints, by_rank
from paizhuo.games.doudizhu.neural.network import (
    LAYERS,
    POINTS,
    Network,
    log_ways,
    point_worth,
    softmax,
    unpack,
)
from paizhuo.games.doudizhu.neural.positions import ALLIES
from training.doudizhu.selfplay import Lessons, Table

ROLES = range(len(ALLIES))
RATE, ROLE_RATE, DECAY = 1.5e-3, 3e-4, 0.03
FOCUS = 4.0  # moves this many points worse than the best count for a third as much
WIN_WEIGHT, HAND_WEIGHT = 0.3, 0.03


class _TorchNetwork(Network):
    """In bfloat16, which is four times as fast on processors that have it."""

    def layer(self, role: int, values: torch.Tensor, name: str) -> torch.Tensor:
        weights, biases = self.layers[name]
        return torch.addmm(biases[role], values, weights[role])

    def relu(self, values: torch.Tensor) -> torch.Tensor:
        return values.relu_()

    def rows(self, values: torch.Tensor, index: Ints) -> torch.Tensor:
        return values.index_select(0, torch.from_numpy(_padded(index)))

    def tensor(self, words: Ints) -> torch.Tensor:
        # 0x3F80 is a bfloat16's 1.
        bits = np.multiply(unpack(_padded(words)), 0x3F80, dtype=np.int16)
        return torch.from_numpy(bits).view(torch.bfloat16)

    def array(self, values: torch.Tensor) -> Floats:
        return values.float().numpy()


def _padded(rows: Ints) -> Ints:
    """PyTorch compiles a product for each new size, which costs more than some spare rows."""
    step = max(32, 1 << len(rows).bit_length() >> 4)
    return np.concatenate([rows, np.zeros((-len(rows) % step, *rows.shape[1:]), rows.dtype)])


class Learner:
    """A role's weights are the sum of a part that all roles share and a part of its own."""

    def __init__(self) -> None:
        self.weights = torch.nn.ParameterDict()
        wide, narrow, own = [], [], []
        for name, (inputs, outputs) in LAYERS.items():
            last = outputs < 100
            spread = (0.1 if last else 1) * (1.5 / inputs) ** 0.5
            self.weights[name] = Parameter(spread * torch.randn(inputs, outputs))
            (narrow if last else wide).append(self.weights[name])
            for role in ROLES:
                self.weights[f"{name} {role}"] = Parameter(torch.zeros(inputs, outputs))
                self.weights[f"{name} {role} bias"] = Parameter(torch.zeros(outputs))
                own.append(self.weights[f"{name} {role}"])
                narrow.append(self.weights[f"{name} {role} bias"])
        groups = [{"params": narrow}, {"params": own, "lr": ROLE_RATE, "weight_decay": 0.3}]
        self.optimisers = [
            torch.optim.Muon(wide, RATE, DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(groups, RATE / 2, (0.9, 0.99), weight_decay=DECAY, fused=True),
        ]
        self._rates = [group["lr"] for each in self.optimisers for group in each.param_groups]

    def state(self) -> list[dict]:
        return [part.state_dict() for part in (self.weights, *self.optimisers)]

    def restore(self, state: list[dict]) -> None:
        for part, saved in zip((self.weights, *self.optimisers), state, strict=True):
            part.load_state_dict(saved)

    def layers(self, kind: torch.dtype) -> dict[str, tuple[list, list]]:
        weights = self.weights
        return {
            name: (
                [(weights[name] + weights[f"{name} {role}"]).to(kind) for role in ROLES],
                [weights[f"{name} {role} bias"].to(kind) for role in ROLES],
            )
            for name in LAYERS
        }

    def network(self) -> Network:
        return _TorchNetwork(self.layers(torch.bfloat16))

    def learn(self, lessons: Lessons, steps: int, pace: float, rng: np.random.Generator) -> Floats:
        """One pass over the lessons. Returns the mean losses: critic, merits, win, hands."""
        groups = [group for each in self.optimisers for group in each.param_groups]
        for group, rate in zip(groups, self._rates, strict=True):
            group["lr"] = rate * pace
        batches = {
            key: np.array_split(rng.permutation(len(table["chances"])), steps)
            for key, table in lessons.items()
        }
        decisions = sum(len(t["won"]) for (kind, _), t in lessons.items() if kind == "player")
        totals = torch.zeros(4)
        for step in range(steps):
            network = self.network()
            for (kind, role), table in lessons.items():
                batch = {name: column[batches[kind, role][step]] for name, column in table.items()}
                losses = (_critic if kind == "critic" else _player)(network, role, batch)
                loss = losses @ torch.tensor([1, 1, WIN_WEIGHT, HAND_WEIGHT])
                (loss * steps / decisions).backward()
                totals += losses.detach()
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
        return (totals / decisions).numpy()


def _critic(network: Network, role: int, batch: Table) -> torch.Tensor:
    allies = torch.from_numpy(ALLIES[role])
    chances = network.first_out(role, batch["face_up"]).float().softmax(1) @ allies
    loss = -(torch.from_numpy(batch["chances"]) * (chances + 1e-7).log() / allies.sum(0)).sum()
    return functional.pad(loss[None], (0, 3))


def _player(network: Network, role: int, batch: Table) -> torch.Tensor:
    situation = network.situation(role, batch["seen"])
    win, hands = (
        logits[: len(batch["won"])].float() for logits in network.hunches(role, situation)
    )
    real = np.isfinite(batch["points"])
    merits = network.merits(role, situation, np.nonzero(real)[0].copy(), batch["moves"][real])
    merits = torch.zeros(real.shape).masked_scatter(torch.from_numpy(real), merits.float())

    worth = point_worth(win.detach().sigmoid()[:, None])
    errors = merits - torch.from_numpy(batch["chances"]) / (POINTS * worth)
    focus = torch.from_numpy(softmax(batch["points"] / FOCUS))
    errors = errors - (focus * errors).sum(1, keepdim=True)

    hands = (hands + torch.from_numpy(log_ways(batch["hidden"]))).permute(2, 0, 1).contiguous()
    holds = torch.from_numpy(by_rank(batch["next_holds"]))
    won = torch.from_numpy(batch["won"])
    return torch.stack(
        [
            torch.zeros(()),
            (focus * errors**2).sum(),
            functional.binary_cross_entropy_with_logits(win, won, reduction="sum"),
            -hands.log_softmax(0).gather(0, holds[None]).sum(),
        ]
    )
