"""The first step of a table."""

from collections.abc import Sequence

from paizhuo.engine import AnyGame, Content, Record, load_game, resolve_options
from paizhuo.protocol.codes import Code
from paizhuo.protocol.commands import Access, Create, OptionValues, Rules
from paizhuo.table.facts import Deal, Opened
from paizhuo.table.player import Player
from paizhuo.table.step import Entropy, Step
from paizhuo.table.table import Table

MAX_CLOCK = 3600


def create(
    id: str, player: Player, command: Create, earlier: Record | None, entropy: Entropy
) -> Step:
    """A player's own table. `earlier` is the match that the command's `deal` names."""
    game = load_game(command["game"])
    own, bots, clock = command.get("seat", 0), command.get("bots", []), command.get("clock")
    if own not in range(game.seats) or len(bots) >= game.seats:
        raise Code.bad_seat.refusal(f"{game.name} has {game.seats} seats, and one is yours.")
    if clock is not None and not 0 <= clock <= MAX_CLOCK:
        raise Code.bad_options.refusal(f"A clock has 0 to {MAX_CLOCK} seconds.")
    for level in bots:
        check_level(game, level)
    if earlier and (earlier["game"] != game.name or None in bots or len(bots) != game.seats - 1):
        raise Code.bad_options.refusal("A deal is played again in its own game, against bots.")
    sync = command.get("sync", "state")
    if sync == "action":
        check_rules(game, command.get("rules"))
        if command.get("public"):
            raise Code.not_private.refusal()

    chosen = earlier["options"] if earlier else command.get("options", {})
    options = dict(resolve_options(game, chosen, has_content=earlier is not None))
    opened = Opened(
        t="opened",
        game=game.name,
        options=options,
        clock=clock,
        access=Access(locked=False, spectators=True, public=command.get("public", False)),
        sync=sync,
        quick=False,
        deal=Deal(secret=earlier["secret"], nonces=earlier["nonces"]) if earlier else None,
    )
    content = Content.of(earlier["content"]) if earlier else game.content(options)
    lineup: list[Player | str | None] = [*bots, *[None] * (game.seats - 1 - len(bots))]
    lineup.insert(own, player)
    return _open(Table(id, opened, content), opened, lineup, entropy)


def match_up(
    id: str, game: str, options: OptionValues, players: Sequence[Player], entropy: Entropy
) -> Step:
    """A quick match's table."""
    opened = Opened(
        t="opened",
        game=game,
        options=options,
        clock=None,
        access=Access(locked=False, spectators=True, public=True),
        sync="state",
        quick=True,
        deal=None,
    )
    return _open(Table(id, opened, load_game(game).content(options)), opened, players, entropy)


def check_level(game: AnyGame, level: str | None) -> None:
    if level is not None and level not in game.bots:
        raise Code.unknown_bot.refusal(f"The bots of {game.name} are: {', '.join(game.bots)}.")


def check_rules(game: AnyGame, rules: Rules | None) -> None:
    """Whoever sits down under action sync has been told of it, and can run the game."""
    if rules is None:
        raise Code.action_sync.refusal()
    if rules.get(game.name) != game.revision:
        raise Code.other_rules.refusal(
            f"Action sync needs revision {game.revision} of {game.name} in the client too."
        )


def _open(
    table: Table, opened: Opened, lineup: Sequence[Player | str | None], entropy: Entropy
) -> Step:
    step = Step(table, entropy)
    step.add(opened)
    for seat, who in enumerate(lineup):
        if isinstance(who, Player):
            table.people[who.id] = who
            step.add({"t": "sat", "seat": seat, "player": who.id})
        elif who:
            step.add({"t": "bot", "seat": seat, "level": who})
    step.advance()
    return step
