"""One deal, played from every side.

A side is one seat against all the others. Each side is played twice, once with A alone and once
with B alone, so two equal bots come out at 50% whatever the cards, the seats or the teams.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from random import Random

from paizhuo.arena.players import ArenaError, Player, blame
from paizhuo.engine import AnyGame, IllegalAction, Match


@dataclass(frozen=True)
class Played:
    match: Match
    alone: int  # the seat that played against all the others
    a_alone: bool

    @property
    def win(self) -> float:
        """1 if A won alone or B lost alone, 0 for the reverse, and half for a draw."""
        winners = self.match.winners
        return float((self.alone in winners) == self.a_alone) if winners else 0.5

    def scores(self, of_a: bool) -> list[int]:
        """Those of A's seats, or of B's."""
        lone = of_a == self.a_alone
        return [
            score for seat, score in enumerate(self.match.scores) if (seat == self.alone) == lone
        ]


def play_deal(
    game: AnyGame,
    a: Player,
    b: Player,
    seed: bytes,
    options: Mapping[str, object] | None = None,
    opening: Sequence[str] = (),
) -> list[Played]:
    """The matches of one deal.

    The actions of an `opening` are played before the bots take over. The seat that plays the
    first of them is then the only side.
    """

    def start() -> Match:
        match = Match(game, options=options, seed=seed)
        for action in opening:
            try:
                match.play(match.to_act[0] if match.to_act else 0, action)
            except IllegalAction as error:
                raise ArenaError(f"The opening {action!r} is refused: {error}") from error
        return match

    # With two seats, A alone in one is B alone in the other.
    sides = [start().actions[0][0]] if opening else range(game.seats if game.seats > 2 else 1)
    played: list[Played] = []
    for alone in sides:
        for lone, rest in ((a, b), (b, a)):
            match = start()
            _play_out(match, [lone if seat == alone else rest for seat in range(game.seats)])
            played.append(Played(match, alone, a_alone=len(played) % 2 == 0))
    return played


def _play_out(match: Match, players: Sequence[Player]) -> None:
    bots = []
    for player in players:
        with blame(f"Making {player.name}"):
            bots.append(player.make())
    # Luck goes with the seat, like the cards. The hash tells a bot nothing about the deal.
    rngs = [Random(sha256(b"%d " % seat + match.secret).digest()) for seat in range(len(bots))]
    while match.to_act:
        seat = match.to_act[0]
        name, seen = players[seat].name, match.seen(seat)
        with blame(name):
            action = bots[seat].choose(seen, rngs[seat])
        try:
            match.play(seat, action)
        except IllegalAction as error:
            raise ArenaError(
                f"{name} played {action!r:.60} in seat {seat}, which is illegal: {error}"
            ) from error
