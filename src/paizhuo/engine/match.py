"""One match: a game, its options, a seed and a list of actions."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any, Self

from paizhuo.engine.chance import Chance, SeededChance
from paizhuo.engine.game import Content, Json, Seen
from paizhuo.engine.options import resolve_options
from paizhuo.engine.record import FORMAT, Record
from paizhuo.engine.refusals import BadRecord, MalformedAction, NotYourTurn, Refusal, UnknownGame
from paizhuo.engine.registry import AnyGame, load_game


class Match:
    """A match in which every action is checked.

    >>> match = Match("doudizhu", seed=b"demo")
    >>> while match.to_act:
    ...     seat = match.to_act[0]
    ...     match.play(seat, match.legal(seat)[0])
    >>> sum(match.scores)
    0

    `seed` is the secret part of the seed, random if left out, and `nonces` are the players'
    parts. A test may script the `chance` instead; the record of such a match does not replay.
    """

    def __init__(
        self,
        game: str | AnyGame,
        *,
        options: Mapping[str, object] | None = None,
        seed: bytes | None = None,
        nonces: Sequence[str] = (),
        setups: Sequence[Json] | None = None,
        content: Content | None = None,
        chance: Chance | None = None,
    ) -> None:
        if seed is not None and not isinstance(seed, bytes):
            raise TypeError(f"A seed is bytes, such as b'demo', not {type(seed).__name__}.")
        if isinstance(nonces, str):
            raise TypeError("`nonces` is a list of strings, one for each player.")
        if options is not None and not isinstance(options, Mapping):
            raise TypeError(f"`options` is a dict, not {type(options).__name__}.")
        self.game = load_game(game) if isinstance(game, str) else game
        self.options = resolve_options(self.game, options or {}, has_content=content is not None)
        self.content = content or self.game.content(self.options)
        self.secret = os.urandom(32) if seed is None else seed
        self.nonces = list(nonces)
        self.setups = [None] * self.game.seats if setups is None else list(setups)
        self.actions: list[tuple[int, str]] = []
        self.resignations: dict[int, int] = {}  # seat: how many actions had been played
        self._chance = chance or SeededChance(self.secret, self.nonces)
        self.state, self.events = self.game.start(
            self.options, self.content, self.setups, self._chance
        )
        # Looked up once, since every action goes through them.
        self._legal, self._play, self._to_act = self.game.legal, self.game.play, self.game.to_act
        self.to_act = self.game.to_act(self.state)

    def legal(self, seat: int) -> Sequence[str]:
        """The seat's actions; empty exactly when it may not act."""
        legal = self._legal
        return legal(self.state, seat) if seat in self.to_act else ()

    def play(self, seat: int, action: str) -> None:
        """Play the action, or raise IllegalAction and change nothing."""
        if seat not in self.to_act:
            raise self._no_turn(seat)
        if not isinstance(action, str):
            raise MalformedAction("An action is a line of text, such as one from `legal`.")
        play, to_act, state = self._play, self._to_act, self.state
        self.events += play(state, seat, action, self._chance)
        self.actions.append((seat, action))
        self.to_act = to_act(state)

    def resign(self, seat: int) -> None:
        """The seat has lost. A match of two ends; a larger one needs the seat played on."""
        self._check_seat(seat)
        if not self.to_act or seat in self.resignations:
            raise self._no_turn(seat)
        self.resignations[seat] = len(self.actions)
        if self.game.seats == 2:
            self.to_act = ()

    def view(self, seat: int | None) -> Any:
        """What the seat sees; with None, what a spectator sees."""
        if seat is not None:
            self._check_seat(seat)
        return self.game.view(self.state, seat)

    def seen(self, seat: int) -> Seen[Any, Any]:
        """All that the seat knows, as a bot gets it."""
        events = tuple(self.events)
        return Seen(seat, self.options, self.content, self.view(seat), events, self.legal(seat))

    @property
    def scores(self) -> list[int]:
        return self.game.scores(self.state)

    @property
    def winners(self) -> list[int]:
        """The seats that won; none in a draw or before the end."""
        if self.to_act:
            return []
        stayed = [seat for seat in range(self.game.seats) if seat not in self.resignations]
        if self.resignations and self.game.seats == 2:
            return stayed
        scores = self.scores
        return [seat for seat in stayed if scores[seat] * len(scores) > sum(scores)]

    def record(self, *, with_content: bool = True) -> Record:
        """The match so far, secrets included. A store that keeps content apart leaves it out."""
        content = _copy(self.content.data) if with_content else None
        setups = [_copy(setup) for setup in self.setups]
        return Record(
            format=FORMAT,
            game=self.game.name,
            revision=self.game.revision,
            options=dict(self.options),
            content=content,
            setups=setups,
            secret=self.secret.hex(),
            nonces=list(self.nonces),
            actions=[[int(seat), action] for seat, action in self.actions],
            resignations=[[seat, after] for seat, after in self.resignations.items()],
            scores=None if self.to_act else self.scores,
            winners=self.winners,
        )

    @classmethod
    def replay(cls, record: Mapping[str, Any], game: AnyGame | None = None) -> Self:
        """Play a record again, checking each action and the scores; raises BadRecord.

        `game` is for rules that are not installed under their name.
        """
        try:
            return cls._replay(record, game)
        except (BadRecord, UnknownGame):
            raise
        except KeyError as error:
            raise BadRecord(f"The record lacks {error}.") from error
        except (Refusal, AttributeError, IndexError, TypeError, ValueError) as error:
            raise BadRecord(f"The record is damaged: {error}") from error

    @classmethod
    def _replay(cls, record: Mapping[str, Any], game: AnyGame | None) -> Self:
        if record["format"] != FORMAT:
            raise BadRecord(
                f"The record has format {record['format']!r:.20}, not {FORMAT}.", "record_version"
            )
        game = game or load_game(record["game"])
        if record["revision"] != game.revision:
            raise BadRecord(
                f"The record needs revision {record['revision']!r:.20} of {game.name}; "
                f"revision {game.revision} is installed.",
                "record_version",
            )
        match = cls(
            game,
            options=record["options"],
            seed=bytes.fromhex(record["secret"]),
            nonces=record["nonces"],
            setups=record["setups"],
            content=Content.of(record["content"]),
        )
        match.catch_up(record["actions"], record["resignations"])
        result = {"scores": match.scores, "winners": match.winners}
        for key, value in ({"scores": None} if match.to_act else result).items():
            if record[key] != value:
                message = f"The record's {key} are not the ones that its actions lead to."
                raise BadRecord(message, "record_result")
        return match

    def catch_up(self, actions: Sequence[Any], resignations: Sequence[Any]) -> None:
        """Play a new match up to the end of these lists, as a record has them."""
        for seat, after in resignations:
            self._replay_actions(actions[:after])
            self.resign(seat)
        self._replay_actions(actions)

    def _replay_actions(self, actions: Sequence[Any]) -> None:
        for seat, action in actions[len(self.actions) :]:
            try:
                self.play(seat, action)
            except Refusal as error:
                message = f"Action {len(self.actions) + 1} of the record is refused: {error}"
                raise BadRecord(message, "record_action") from error

    def _no_turn(self, seat: int) -> NotYourTurn:
        if seat not in range(self.game.seats):
            return NotYourTurn(f"There is no seat {seat!r:.20}.")
        return NotYourTurn("It is not this seat's turn." if self.to_act else "The match is over.")

    def _check_seat(self, seat: int) -> None:
        # A negative index would quietly show another seat's cards.
        if seat not in range(self.game.seats):
            raise ValueError(
                f"{self.game.name} has seats 0 to {self.game.seats - 1}, not {seat!r}."
            )


def _copy(data: Json) -> Json:
    return None if data is None else json.loads(json.dumps(data))
