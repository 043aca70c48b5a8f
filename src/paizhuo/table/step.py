"""One step of a table: the facts that a command causes, and those that follow from them."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import TypeAlias

from paizhuo.engine import Entrant, IllegalAction, Match, Saved, SeededChance
from paizhuo.table.facts import Fact
from paizhuo.table.player import Player
from paizhuo.table.table import Seat, Table

Entropy: TypeAlias = Callable[[int], bytes]

_ROUTINE = frozenset({"acted", "said", "readied"})


class Step:
    """Facts take effect as they are added, so that what follows can be stored with them.

    Whoever holds the table must therefore show it to nobody until the step is stored, and
    restore it from its log if that fails.
    """

    __slots__ = ("_entropy", "facts", "finished", "routine", "saves", "table")

    def __init__(self, table: Table, entropy: Entropy) -> None:
        self.table = table
        self._entropy = entropy
        self.facts: list[Fact] = []
        self.saves: list[tuple[Player, Saved]] = []
        self.finished: Match | None = None
        self.routine = False  # just a move, a remark or one seat's readiness

    def add(self, fact: Fact) -> None:
        self.table.apply(fact)
        self.routine = not self.facts and fact["t"] in _ROUTINE
        self.facts.append(fact)

    def play(self, fact: Fact) -> None:
        """Add a fact that may end the match."""
        self.add(fact)
        match = self.table.match
        if match and not match.to_act:
            self._finish(match)
            self.advance()

    def play_bot(self, seat: int, action: str | None) -> None:
        """Play a bot's action; or the game's default, if the bot failed or broke the rules."""
        if action is not None:
            with suppress(IllegalAction):
                return self.play({"t": "acted", "seat": seat, "action": action})
        assert self.table.match is not None
        action = self.table.game.default(self.table.match.seen(seat))
        try:
            return self.play({"t": "acted", "seat": seat, "action": action})
        except IllegalAction as error:
            raise RuntimeError("The game refuses its own default action.") from error

    def advance(self) -> None:
        """Seal the next deal once the seats are full, and start it once everyone is ready."""
        table = self.table
        if table.phase == "playing" or table.closed or any(seat.empty for seat in table.seats):
            return
        if table.sealed is None:
            secret, match = self._entropy(32).hex(), self._entropy(8).hex()
            self.add({"t": "sealed", "secret": secret, "match": match})
        elif all(seat.bot or seat.nonce for seat in table.seats):
            self._start()

    def remember_saves(self) -> None:
        for player, changes in self.saves:
            player.saved.setdefault(self.table.game.name, {}).update(changes)

    def _start(self) -> None:
        table, lineup = self.table, self.table.next_lineup()
        entrants = list(map(self._entrant, lineup))
        setups = table.game.setup(table.options, table.content, entrants, self._chance())
        for seat, setup in zip(lineup, setups, strict=True):
            self._save(seat, setup.save)
        private = [setup.private for setup in setups]
        if table.number:
            self.add(table.recap())
        self.play({"t": "started", "revision": table.game.revision, "setups": private})

    def _finish(self, match: Match) -> None:
        table, awards = self.table, []
        for index, seat in enumerate(table.seats):
            award: Saved = {}
            if seat.player:
                earned = index in match.winners and not seat.aided and table.counts
                saved = self._saved(seat)
                award = table.game.award(match.state, index, saved, earned, self._chance())
                self._save(seat, award)
            awards.append(dict(award))
        self.add({"t": "finished", "awards": awards})
        self.finished = match

    def _entrant(self, seat: Seat) -> Entrant:
        luck = sha256(b"luck" + seat.player.salt).digest() if seat.player else None
        return Entrant(seat.bot, self._saved(seat), self.table.sync == "state", luck)

    def _chance(self) -> SeededChance:
        # Gifts and awards are stored as facts, so their chance need not be the match's.
        return SeededChance(self._entropy(32))

    def _saved(self, seat: Seat) -> Saved:
        return seat.player.saved.get(self.table.game.name, {}) if seat.player else {}

    def _save(self, seat: Seat, changes: Saved) -> None:
        if seat.player and changes:
            self.saves.append((seat.player, changes))
            self.remember_saves()  # at once, or another table could grant the same gift
