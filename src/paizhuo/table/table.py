"""A table's state, and what each fact does to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self, assert_never

from paizhuo.engine import Content, Json, Match, commitment, load_game
from paizhuo.protocol.messages import Phase, TakeoverReason
from paizhuo.table.facts import Deal, Entry, Fact, Opened, Recap, Said, Sealed, Started
from paizhuo.table.player import Player

DEFAULT_CLOCK = 30
CHAT_LINES = 50
CHAT_REACH = 1000  # how many entries before a match are read again for the sake of their chat


@dataclass(slots=True)
class Seat:
    player: Player | None = None
    bot: str | None = None
    nonce: str | None = None  # set once the person is ready for the next match
    total: int = 0
    wins: int = 0
    left: bool = False
    # The rest belongs to one match.
    decision: int = 0
    takeover: TakeoverReason | None = None
    aided: bool = False
    award: dict[str, Json] = field(default_factory=dict)

    @property
    def level(self) -> str:
        """Of the bot that plays this seat, always or when its person does not."""
        return self.bot or "normal"

    @property
    def empty(self) -> bool:
        return self.player is None and self.bot is None


class Remark(NamedTuple):
    seq: int
    said: Said
    spectator: bool
    during: int | None  # the number of the match that was being played


class Table:
    def __init__(self, id: str, opened: Opened, content: Content) -> None:
        self.id = id
        self.game = load_game(opened["game"])
        self.options = opened["options"]
        self.content = content
        self.access = opened["access"]
        self.sync = opened["sync"]
        self.quick = opened["quick"]
        self._opened = opened
        self.seq = 0
        self.dealt_at = 0  # the `seq` that started the last match
        self._dealt_before = 0  # and the one before it
        self.answered: dict[str, int] = {}  # a command's digest: the entry that it made
        self.people: dict[str, Player] = {}  # everyone whom the facts name
        self.seats = [Seat() for _ in range(self.game.seats)]
        self.owner: Player | None = None
        self.kicked: frozenset[str] = frozenset()
        self.admitted: set[str] = set()  # who has watched, and so gets past a lock; not stored
        self.sealed: Sealed | None = None
        self.number = 0
        self.match: Match | None = None
        self._choosing: set[int] = set()  # the seats yet to make a simultaneous choice
        self.match_id: str | None = None
        self.chat: list[Remark] = []

    @classmethod
    def restore(cls, id: str, log: list[Entry], content: Content, people: Iterable[Player]) -> Self:
        """From a log that reaches back to `first_needed`. Only its last match is played again."""
        start, beginning = next(
            (index, fact)
            for index in reversed(range(len(log)))
            for fact in log[index][2]
            if fact["t"] == "recap" or fact["t"] == "opened"
        )
        table = cls(id, beginning["opened"] if beginning["t"] == "recap" else beginning, content)
        table.seq, table.people = log[0][0] - 1, {player.id: player for player in people}
        for _, command, facts in log[:start]:
            if facts and facts[0]["t"] == "said":
                table._hear(facts[0])
            table.number_entry(command)
        seq, command, facts = log[start]
        rest = [(seq, command, facts[facts.index(beginning) :]), *log[start + 1 :]]
        for _, command, facts in rest:
            for fact in facts:
                table.apply(fact)
            table.number_entry(command)
        return table

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "waiting"
        return "playing" if self.match.to_act else "over"

    @property
    def persons(self) -> Mapping[int, Player]:
        return {index: seat.player for index, seat in enumerate(self.seats) if seat.player}

    @property
    def closed(self) -> bool:
        return not self.persons or any(seat.left for seat in self.seats)

    @property
    def rated(self) -> bool:
        # Rematches are not, or two friends could trade wins all night.
        return self.quick and self.number <= 1

    @property
    def known_deal(self) -> Deal | None:
        return self._opened["deal"] if self.number <= 1 else None

    @property
    def counts(self) -> bool:
        """Whether the match can earn a reward and enter statistics: nobody could know its deal."""
        return self.sync == "state" and not self.known_deal

    @property
    def shares_script(self) -> bool:
        """Whether the seed and the actions so far may go to the seats."""
        match = self.match
        if self.sync != "action" or match is None:
            return False
        return not self._choosing and not self.game.holds_seed(match.state)

    @property
    def clock(self) -> int:
        if self._opened["clock"] is not None:
            return self._opened["clock"]
        return DEFAULT_CLOCK if sum(not seat.bot for seat in self.seats) > 1 else 0

    @property
    def commitment(self) -> str | None:
        return commitment(bytes.fromhex(self.sealed["secret"])) if self.sealed else None

    @property
    def first_needed(self) -> int:
        """Where the match before this one began, whose commands may be resent; or recent chat."""
        recent = (each.seq for each in self.chat if each.seq >= self.dealt_at - CHAT_REACH)
        return min(self._dealt_before, next(recent, self.seq)) if self._dealt_before else 1

    def recap(self) -> Recap:
        assert self.sealed is not None
        return Recap(
            t="recap",
            opened={**self._opened, "access": self.access},
            seats=[
                (
                    seat.player.id if seat.player else None,
                    seat.bot,
                    seat.nonce,
                    seat.total,
                    seat.wins,
                )
                for seat in self.seats
            ],
            owner=self.owner.id if self.owner else None,
            kicked=sorted(self.kicked),
            number=self.number,
            dealt_at=self.dealt_at,
            sealed=self.sealed,
        )

    def seat_of(self, player: Player) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.player is player:
                return index
        return None

    def next_lineup(self) -> list[Seat]:
        """The seats of the next match: a rematch gives the first seat to the next person."""
        return [*self.seats[1:], self.seats[0]] if self.number else self.seats

    def number_entry(self, command: str | None) -> int:
        """Count the facts applied since the last entry as one more."""
        self.seq += 1
        if command is not None:
            self.answered[command] = self.seq
        return self.seq

    def apply(self, fact: Fact) -> None:
        """Only "acted" and "resigned" can be refused here, and then nothing has changed."""
        if fact["t"] == "acted":
            assert self.match is not None
            self.match.play(seat := fact["seat"], fact["action"])
            self.seats[seat].decision += 1
            if self.sync == "action":
                self._choosing.discard(seat)
                self._note_choosers()
        elif fact["t"] == "opened":
            pass  # __init__ has read it
        elif fact["t"] == "sat":
            self._reseat(fact["seat"], Seat(player=self.people[fact["player"]]))
        elif fact["t"] == "bot":
            self._reseat(fact["seat"], Seat(bot=fact["level"]))
        elif fact["t"] == "vacated":
            self._reseat(fact["seat"], Seat())
        elif fact["t"] == "left":
            self.seats[fact["seat"]].left = True
            self._unseal()
        elif fact["t"] == "kicked":
            self.kicked |= {fact["who"]}
        elif fact["t"] == "configured":
            self.access = fact["access"]
        elif fact["t"] == "sealed":
            self.sealed = fact
        elif fact["t"] == "readied":
            self.seats[fact["seat"]].nonce = fact["nonce"]
        elif fact["t"] == "started":
            self._start(fact)
        elif fact["t"] == "recap":
            self._recall(fact)
        elif fact["t"] == "takeover":
            self.seats[fact["seat"]].takeover = fact["reason"]
            self.seats[fact["seat"]].aided = True
        elif fact["t"] == "resigned":
            self._running().resign(fact["seat"])
            self.seats[fact["seat"]].takeover = "resigned"
        elif fact["t"] == "finished":
            self._finish(fact["awards"])
        elif fact["t"] == "said":
            self._hear(fact)
        else:
            assert_never(fact["t"])

    def _running(self) -> Match:
        assert self.match is not None
        return self.match

    def _reseat(self, index: int, seat: Seat) -> None:
        self.seats[index] = seat
        # Those who were ready had agreed to other company, and the server has seen their nonces.
        self._unseal()
        if not self.quick and self.owner not in self.persons.values():
            self.owner = next(iter(self.persons.values()), None)

    def _unseal(self) -> None:
        self.sealed = None
        for seat in self.seats:
            seat.nonce = None

    def _recall(self, recap: Recap) -> None:
        self.seats = [
            Seat(None if player is None else self.people[player], bot, nonce, total, wins)
            for player, bot, nonce, total, wins in recap["seats"]
        ]
        # The ID of an offline player may be empty.
        self.owner = None if recap["owner"] is None else self.people[recap["owner"]]
        self.kicked, self.number = frozenset(recap["kicked"]), recap["number"]
        self.sealed, self.dealt_at = recap["sealed"], recap["dealt_at"]

    def _start(self, fact: Started) -> None:
        assert self.sealed is not None
        if fact["revision"] != self.game.revision:
            raise LookupError(f"Revision {fact['revision']} of {self.game.name} is not installed.")
        lineup = self.next_lineup()
        self.number += 1
        # A client resends before it gets ready, so no resend is older than the last match.
        kept = self.answered.items()
        self.answered = {digest: seq for digest, seq in kept if seq >= self.dealt_at or seq == 1}
        self._dealt_before, self.dealt_at = self.dealt_at, self.seq + 1
        deal = self.known_deal or Deal(
            secret=self.sealed["secret"], nonces=[seat.nonce for seat in lineup if seat.nonce]
        )
        self.match = Match(
            self.game,
            options=self.options,
            seed=bytes.fromhex(deal["secret"]),
            nonces=deal["nonces"],
            setups=fact["setups"],
            content=self.content,
        )
        self.match_id = self.sealed["match"]
        self.sealed = None
        self.seats = [Seat(old.player, old.bot, total=old.total, wins=old.wins) for old in lineup]
        self._choosing = set()
        self._note_choosers()

    def _note_choosers(self) -> None:
        to_act = self._running().to_act
        if len(to_act) > 1:
            self._choosing.update(to_act)
        self._choosing.intersection_update(to_act)

    def _finish(self, awards: list[dict[str, Json]]) -> None:
        scores, winners = self._running().scores, self._running().winners
        for index, seat in enumerate(self.seats):
            seat.total += scores[index]
            seat.wins += index in winners
            seat.award = awards[index]
            seat.takeover = None

    def _hear(self, said: Said) -> None:
        spectator = said["spectator"]
        during = self.number if self.phase == "playing" else None
        self.chat.append(Remark(self.seq + 1, said, spectator, during))
        # Each kind keeps its own last lines, so a gallery cannot push the seats' chat away.
        alike = [remark for remark in self.chat if remark.spectator == spectator]
        if len(alike) > CHAT_LINES:
            self.chat.remove(alike[0])
