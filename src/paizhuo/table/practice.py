"""A table against bots on the player's own device, whose log its caller stores."""

import json
import os
from contextlib import suppress
from random import Random
from typing import Self

from paizhuo.engine import Content, Json, load_game
from paizhuo.engine.judge import coach_of
from paizhuo.engine.registry import AnyGame
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Create, TableCommand
from paizhuo.protocol.messages import Attendance, Snapshot
from paizhuo.table import coach, frames, opening
from paizhuo.table.clocks import Clocks, Decision
from paizhuo.table.decide import decide
from paizhuo.table.facts import Entry
from paizhuo.table.player import Player
from paizhuo.table.step import Entropy, Step
from paizhuo.table.table import Table

FORMAT = 1  # of a save, which holds facts
# The others are about company.
COMMANDS = frozenset({"join", "watch", "ready", "act", "ask", "hint", "takeover", "resign"})
THOUGHT = 1.0  # seconds, at most, for a bot that can be hurried


def levels_in_page(game: AnyGame) -> list[str]:
    """The bots that need only the standard library."""
    return [level for level, bot in game.bots.items() if getattr(bot, "in_page", True)]


def coach_in_page(game: AnyGame) -> bool:
    judge = coach_of(game)
    return judge is not None and judge.in_page


class Practice:
    """Store `save` after each change, and only then show the `snapshot`.

    After any error but a refusal, `resume` from what was stored.
    """

    def __init__(self, table: Table, player: Player, log: list[Entry], entropy: Entropy) -> None:
        self.table = table
        self._player, self._log, self._entropy = player, log, entropy

    @classmethod
    def open(cls, id: str, player: Player, wish: Create, entropy: Entropy = os.urandom) -> Self:
        # The device holds the deal, so this is action sync, and that earns no reward.
        game = load_game(wish["game"])
        wish = {**wish, "sync": "action", "rules": {game.name: game.revision}, "clock": 0}
        step = opening.create(id, player, wish, None, entropy)
        if any(seat.empty for seat in step.table.seats):
            raise Code.bad_seat.refusal("Practice needs a bot in every other seat.")
        if any(seat.bot and seat.bot not in levels_in_page(game) for seat in step.table.seats):
            raise Code.unknown_bot.refusal("That bot needs a server.")
        practice = cls(step.table, player, [], entropy)
        practice._append(step)
        return practice

    @classmethod
    def resume(cls, save: str, entropy: Entropy = os.urandom) -> Self:
        data = json.loads(save)
        if data["format"] != FORMAT:
            raise Code.table_stopped.refusal("That table was saved by another version.")
        player = Player(**data["player"])
        log: list[Entry] = [(seq, None, facts) for seq, facts in enumerate(data["log"], 1)]
        try:
            table = Table.restore(data["id"], log, Content.of(data["content"]), [player])
        except LookupError as error:
            raise Code.table_stopped.refusal("That table was begun under other rules.") from error
        return cls(table, player, log, entropy)

    @property
    def save(self) -> str:
        """All that `resume` needs."""
        return json.dumps(
            {
                "format": FORMAT,
                "id": self.table.id,
                "player": {**self._player.profile(), "saved": self._player.saved},
                "content": self.table.content.data,
                "log": [facts for _, _, facts in self._log],
            }
        )

    @property
    def snapshot(self) -> Snapshot:
        seats = len(self.table.seats)
        everyone = Attendance(present=[True] * seats, spectators=0, clocks=[None] * seats)
        return frames.snapshot(self.table, self._player, everyone)

    @property
    def due(self) -> Decision | None:
        """The next decision that a bot is to make."""
        clocks = Clocks()
        clocks.update(self.table, [self._player], now=0)
        return next(iter(clocks.bots), None)

    def command(self, command: TableCommand) -> Json:
        """Returns its answer, if it has one."""
        if command["t"] not in COMMANDS:
            raise Code.malformed.refusal("A practice table has no such command.")
        table, step = self.table, Step(self.table, self._entropy)
        if command["t"] == "hint" and not coach_in_page(table.game):
            raise Code.no_hint.refusal()
        answer = decide(step, self._player, command)
        if command["t"] == "hint":
            seat = table.seat_of(self._player)
            assert table.match is not None and seat is not None
            answer = coach.hint(table.game, table.match.seen(seat), THOUGHT)
        self._append(step)
        return answer

    def move_bot(self) -> None:
        """Make the decision that is `due`, if any."""
        match, due = self.table.match, self.due
        if match is None or due is None:
            return
        action, step = None, Step(self.table, self._entropy)
        with suppress(Exception):  # as at a server, a bot that fails plays the default
            bot = match.game.bots[self.table.seats[due.seat].level]
            action = coach.choice(bot, match.seen(due.seat), Random(self._entropy(16)), THOUGHT)
        step.play_bot(due.seat, action)
        self._append(step)

    def _append(self, step: Step) -> None:
        if step.facts:
            self._log.append((self.table.number_entry(None), None, step.facts))
