"""Matches set up in mid-play, with chance under the test's control."""

from paizhuo import Match
from paizhuo.engine import SeededChance
from paizhuo.games.qianqiuxi.tables import Tables


class Steered(SeededChance):
    """Seeded chance that keeps a log. `wanted` lists, by kind of draw, outcomes to give first."""

    def __init__(self, seed=b""):
        super().__init__(seed)
        self.wanted = {}
        self.offered = []

    def sample(self, items, count, what):
        self.offered.append((what, list(items)))
        if self.wanted.get(what):
            drawn = self.wanted[what].pop(0).split()
            assert len(drawn) == count and set(drawn) <= set(items), (what, drawn, items)
            return drawn
        return super().sample(items, count, what)


class Position(Match):
    """Seat 0 is to move. Cards are written as text, and those not named are in the deck."""

    def __init__(
        self,
        hand,
        pool,
        mine="",
        theirs="",
        *,
        their_hand="thg1 hyh1 zrl1 bsd1",
        picks="",
        their_picks="",
        deck=None,
        seed=b"",
        content=None,
        **options,
    ):
        self.chance = Steered(seed)
        options = {"rares": "none", **options}
        super().__init__("qianqiuxi", options=options, content=content, chance=self.chance)
        state, catalog = self.state, self.state.catalog
        state.hands = [hand.split(), their_hand.split()]
        state.pool = pool.split()
        state.tables = Tables(catalog, [mine.split(), theirs.split()])
        state.picks = [catalog.by_base(picks.split()), catalog.by_base(their_picks.split())]
        named = [
            catalog.base[face] for face in f"{hand} {their_hand} {pool} {mine} {theirs}".split()
        ]
        assert len(set(named)) == len(named), "a card is in two places"
        state.deck = [c for c in catalog.cards if c not in named] if deck is None else deck.split()
        self.events.clear()
        self.chance.offered.clear()

    def mark(self, disabled=(), copied=()):
        tables = self.state.tables
        tables.disabled.update(disabled)
        tables.copied.update(copied)
        tables.recount([0, 1], [])
        return self

    def do(self, *actions):
        for action in actions:
            self.play(self.to_act[0], action)
        return self

    def told(self, kind):
        return [event for event in self.events if event["t"] == kind]

    def table(self, seat):
        return self.view(None)["tables"][seat]

    @property
    def disabled(self):
        return self.view(None)["disabled"]


def play_out(match, rng, bots=("easy", "easy")):
    """Yield what the seat to act has seen before each decision, until the match ends."""
    while match.to_act:
        seen = match.seen(match.to_act[0])
        yield seen
        match.play(seen.seat, match.game.bots[bots[seen.seat]].choose(seen, rng))


def finished(match, rng, bots=("easy", "easy")):
    for _ in play_out(match, rng, bots):
        pass
    return match
