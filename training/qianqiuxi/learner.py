"""The net in PyTorch, and its gradient steps."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, linear

from paizhuo.games.qianqiuxi.master.board import Array, Matrices, board_of
from paizhuo.games.qianqiuxi.master.net import WIDTH, Net, Thought
from training.qianqiuxi import deals
from training.qianqiuxi.selfplay import Lessons, Round, expected, slope_at

Weights = dict[str, Tensor]

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# A processor with no instructions for bfloat16 is many times slower with it.
HALVES = DEVICE == "cuda" or bool(torch.cpu.get_capabilities().get("avx512_bf16"))
RATE = 0.0012
BELIEF = 0.5  # the weight of guessing the rival's hand, which teaches the net to read their takes
MEMORY = 0.993  # of the average of the weights, which is what plays


def prepare() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # the odds of a lost term would slow a processor down


def tensors(arrays: Any) -> Any:
    return type(arrays)(*(torch.as_tensor(each, device=DEVICE) for each in arrays))


def think(weights: Mapping[str, Tensor], board: Matrices, rows: Tensor) -> Thought:
    def layer(name: str, inputs: Tensor, width: int) -> Tensor:
        outputs = linear(inputs, weights[name], weights[f"{name}_bias"])
        return outputs if width >= WIDTH else outputs.float()  # odds and results feel the rounding

    with torch.autocast(DEVICE, torch.bfloat16, enabled=HALVES):
        return Net(torch, layer, torch.matmul, board, rows.float()).think()


@torch.no_grad()
def play(weights: dict[str, Array], number: int, matches: int) -> tuple[int, Matrices, Lessons]:
    prepare()
    board = board_of(deals.catalog_for(number))
    net = {name: torch.as_tensor(each, device=DEVICE) for name, each in weights.items()}
    matrices = tensors(board.matrices)

    def consult(rows: Array) -> Thought:
        # A GPU does not need it, and any other shape would have to be compiled again.
        usual = DEVICE == "cpu" and len(rows) == matches and not deals.is_made_up(number)
        thought = (_compiled(think) if usual else think)(
            net, matrices, torch.as_tensor(rows, device=DEVICE)
        )
        return Thought(*(each.cpu().numpy() for each in thought))

    return number, board.matrices, Round(board, consult, matches, number).play()


def untrained(board: Matrices, rows: Array) -> Weights:
    """The shapes are found by thinking once."""
    weights = {}

    def layer(name: str, inputs: Tensor, width: int) -> Tensor:
        gain = 0.05 if "_out" in name else 0.3 if name.endswith("b") else 1
        weight = torch.randn(width, inputs.shape[-1], device=DEVICE) / inputs.shape[-1] ** 0.5
        weights[name], weights[f"{name}_bias"] = gain * weight, torch.zeros(width, device=DEVICE)
        return linear(inputs, weights[name])

    Net(
        torch, layer, torch.matmul, tensors(board), torch.as_tensor(rows, device=DEVICE).float()
    ).think()
    return weights


def losses(weights: Weights, board: Matrices, lessons: Lessons) -> Tensor:
    thought = think(weights, board, lessons.rows)
    slope = slope_at(torch, thought.value.detach())
    explained = expected(torch, thought, lessons.surprises.float(), lessons.slack, slope)
    error = explained - lessons.outcomes
    hidden = lessons.hidden.float()
    belief = binary_cross_entropy_with_logits(thought.foresight[:, -1], hidden.relu(), hidden.abs())
    return torch.stack([(error.square() / (slope + 0.05)).mean(), BELIEF * belief])


@cache
def _compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    return torch.compile(function, dynamic=False)


class Learner:
    def __init__(self, weights: Weights) -> None:
        self.average = {name: each.clone() for name, each in weights.items()}
        self.weights = {name: each.clone().requires_grad_() for name, each in weights.items()}
        inner = {n: w for n, w in self.weights.items() if w.dim() == 2 and "_out" not in n}
        others = [each for name, each in self.weights.items() if name not in inner]
        self.optimisers = (
            torch.optim.Muon(inner.values(), weight_decay=0.02, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0, fused=True),
        )

    def arrays(self) -> dict[str, Array]:
        return {name: each.cpu().numpy().copy() for name, each in self.average.items()}

    def step(self, board: Matrices, lessons: Lessons, usual: bool, pace: float) -> Tensor:
        """Only the `usual` packs are compiled for, as made-up ones come in many shapes."""
        found = (_compiled(losses) if usual else losses)(self.weights, board, lessons)
        found.sum().backward()
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 1, foreach=True)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = RATE * pace
            optimiser.step()
            optimiser.zero_grad()
        with torch.no_grad():
            torch._foreach_lerp_([*self.average.values()], [*self.weights.values()], 1 - MEMORY)
        return found.detach()
