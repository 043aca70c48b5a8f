"""Games as PettingZoo AEC environments, for any game that registers an `Encoding`."""

import json
from collections.abc import Mapping
from importlib.metadata import entry_points
from operator import index
from random import Random
from statistics import fmean
from typing import Any, Literal

from paizhuo.engine import IllegalAction, Match, UnknownGame
from paizhuo.engine.encoding import Encoding

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"paizhuo.envs needs {error.name}. Install Paizhuo with its `pettingzoo` extra; "
        "in a checkout, that is: pip install '.[pettingzoo]'",
        name=error.name,
    ) from error

Observation = dict[str, Any]  # "observation" and "action_mask"
Reward = Literal["win", "score"]


def env(
    game: str,
    options: Mapping[str, object] | None = None,
    *,
    reward: Reward = "win",
    render_mode: Literal["ansi"] | None = None,
) -> AECEnv[str, Observation, int | None]:
    """An environment whose agents, `player_0` and so on, are the game's seats.

    Rewards come at the end. "win" gives 1, -1, or 0 for a draw; "score" gives the seat's score
    less the table's mean.
    """
    return OrderEnforcingWrapper(GameEnv(game, options, reward, render_mode))


class GameEnv(AECEnv[str, Observation, int | None]):
    def __init__(
        self,
        game: str,
        options: Mapping[str, object] | None,
        reward: Reward,
        render_mode: str | None,
    ) -> None:
        if reward not in ("win", "score"):
            raise ValueError(f'The reward is "win" or "score", not {reward!r}.')
        if render_mode not in (None, "ansi"):
            raise ValueError(f'The only render mode is "ansi", not {render_mode!r}.')
        self.metadata = {"name": game, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._reward = render_mode, reward
        self.match = Match(game, options=options)  # secrets included, so not for an agent's eyes
        self._encoding = _load_encoding(self.match)
        self.steps = self._encoding.steps()  # what each action number means
        self._numbers = {step: number for number, step in enumerate(self.steps)}
        self._chosen: list[str] = []  # the selected agent's steps towards its next action
        self._deals = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.match.game.seats)]
        size = len(self._encoding.observe(self.match.seen(0), ()))
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(self.steps)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self.steps),), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. A game's options fix the spaces, so they go to `env` and not here."""
        if seed is not None:
            self._deals.seed(index(seed))
        last = self.match
        self.match = Match(
            last.game, options=last.options, content=last.content, seed=self._deals.randbytes(32)
        )
        self._chosen = []
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._pass_turn()

    def observe(self, agent: str) -> Observation:
        seen = self.match.seen(self.possible_agents.index(agent))
        selected = agent == self.agent_selection
        chosen = self._chosen if selected else ()
        mask = np.zeros(len(self.steps), np.int8)
        if selected and seen.legal:
            mask[[self._numbers[step] for step in self._encoding.choices(seen, chosen)]] = 1
        numbers = np.array(self._encoding.observe(seen, chosen), np.float32)
        return {"observation": numbers, "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises IllegalAction, and changes nothing, for an action outside the mask."""
        if not self.match.to_act:
            self._was_dead_step(action)
            return
        seat = self.match.to_act[0]
        choices = self._encoding.choices(self.match.seen(seat), self._chosen)
        if action is None or not 0 <= action < len(self.steps) or self.steps[action] not in choices:
            raise IllegalAction(f"Action {action} is not in {self.agent_selection}'s action mask.")
        step = self.steps[action]
        if (whole := choices[step]) is None:
            self._chosen.append(step)
        else:
            self.match.play(seat, whole)
            self._chosen = []
            self._pass_turn()

    def render(self) -> str | None:
        """What a spectator sees."""
        return json.dumps(self.match.view(None), ensure_ascii=False) if self.render_mode else None

    def close(self) -> None:
        """Nothing is held open."""

    def _pass_turn(self) -> None:
        # Seats that choose at once are asked in order. Their views keep the choices secret.
        if self.match.to_act:
            self.agent_selection = self.agents[self.match.to_act[0]]
            return
        scores, winners = self.match.scores, self.match.winners
        for seat, agent in enumerate(self.agents):
            self.terminations[agent] = True
            if self._reward == "score":
                self.rewards[agent] = scores[seat] - fmean(scores)
            elif winners:
                self.rewards[agent] = 1.0 if seat in winners else -1.0
        self._accumulate_rewards()
        self.agent_selection = self.agents[0]


def _load_encoding(match: Match) -> Encoding:
    found, name = entry_points(group="paizhuo.encodings"), match.game.name
    if name not in found.names:
        known = ", ".join(sorted(found.names))
        raise UnknownGame(
            f"{name} supplies no encoding, so it has no environment. These do: {known}."
        )
    encoding: Encoding = found[name].load()(match.options, match.content)
    return encoding
