"""What each command does to a table. Every refusal comes before the first fact."""

import re
from typing import assert_never

from paizhuo.engine import Json, Refusal
from paizhuo.engine.judge import coach_of
from paizhuo.protocol import commands
from paizhuo.protocol.codes import Code
from paizhuo.protocol.messages import Terms
from paizhuo.table.opening import check_level, check_rules
from paizhuo.table.player import Player, tidy
from paizhuo.table.step import Step
from paizhuo.table.table import Table

MAX_CHAT = 200
MAX_BETWEEN_DEALS = 5000  # entries of the log, all of which are read to load the table
_WEARING = ("say", "configure", "bot", "kick")
_NONCE = re.compile("[0-9A-Za-z]{1,64}")
_PHRASE = re.compile(r"[\w.:-]{1,32}", re.ASCII)


def decide(step: Step, player: Player, command: commands.TableCommand) -> Json:
    """Add the command's facts to the step, perhaps none, and return its answer if it has one."""
    table = step.table
    if command["t"] == "act":
        _act(step, player, command)
    elif command["t"] in _WEARING and _worn(table):
        raise Code.table_worn.refusal()
    elif command["t"] == "ask":
        seat = _seat(table, player)
        if table.match is None:
            raise Code.no_match.refusal()
        return table.game.answer(table.match.seen(seat), command["question"])
    elif command["t"] == "hint":
        seat = _playing_seat(table, player, table.number)
        assert table.match is not None
        if len(table.persons) > 1 or seat not in table.match.to_act or not coach_of(table.game):
            raise Code.no_hint.refusal()
        if not table.seats[seat].aided:  # like any help from a bot, it forfeits the reward
            step.add({"t": "takeover", "seat": seat, "reason": None})
    elif command["t"] == "join":
        _join(step, player, command)
    elif command["t"] == "watch":
        if barred := bar_to_watching(table, player):
            raise barred.refusal()
    elif command["t"] == "unwatch":
        pass  # watching is the host's business, and no fact
    elif command["t"] == "invite":
        _seat(table, player)
        _free_seat(table)
    elif command["t"] == "leave":
        _leave(step, player)
    elif command["t"] == "bot":
        _seat_bot(step, player, command)
    elif command["t"] == "kick":
        _kick(step, player, command["player"])
    elif command["t"] == "configure":
        _require_owner(table, player)
        if table.sync == "action" and command["access"]["public"]:
            raise Code.not_private.refusal()
        step.add({"t": "configured", "access": command["access"]})
    elif command["t"] == "ready":
        _ready(step, player, command)
    elif command["t"] == "takeover":
        seat = _playing_seat(table, player, command["match"])
        if command["on"] and _worn(table):
            raise Code.table_worn.refusal()
        if command["on"] or table.seats[seat].takeover:
            step.add({"t": "takeover", "seat": seat, "reason": "asked" if command["on"] else None})
    elif command["t"] == "resign":
        step.play({"t": "resigned", "seat": _playing_seat(table, player, command["match"])})
    elif command["t"] == "say":
        _say(step, player, command)
    else:
        assert_never(command)
    return None


def bar_to_watching(table: Table, player: Player) -> Code | None:
    """Why the player may not watch. A lock stops only newcomers."""
    if table.seat_of(player) is not None:
        return None
    if _unwelcome(table, player):
        return Code.kicked
    if table.access["locked"] and player.id not in table.admitted:
        return Code.table_locked
    return None if table.access["spectators"] else Code.no_spectators


def withdraw(step: Step, player: Player) -> None:
    """Resign if need be, and leave."""
    match, seat = step.table.match, step.table.seat_of(player)
    if match and match.to_act and seat is not None and seat not in match.resignations:
        step.play({"t": "resigned", "seat": seat})
    _leave(step, player)


def _worn(table: Table) -> bool:
    return table.seq - table.dealt_at > MAX_BETWEEN_DEALS


def _unwelcome(table: Table, player: Player) -> bool:
    return player.id in table.kicked or bool(table.owner and player.id in table.owner.blocked)


def _seat(table: Table, player: Player) -> int:
    seat = table.seat_of(player)
    if seat is None:
        raise Code.not_seated.refusal()
    return seat


def _playing_seat(table: Table, player: Player, number: int) -> int:
    seat = _seat(table, player)
    if table.match is None:
        raise Code.no_match.refusal()
    if number != table.number or not table.match.to_act:
        raise Code.stale.refusal("That match is not being played.")
    if seat in table.match.resignations:
        raise Code.resigned.refusal()
    return seat


def _require_owner(table: Table, player: Player) -> None:
    if player is not table.owner:
        raise Code.not_owner.refusal()


def _free_seat(table: Table) -> int:
    if table.closed:
        raise Code.table_closed.refusal()
    if table.access["locked"]:
        raise Code.table_locked.refusal()
    for index, seat in enumerate(table.seats):
        if seat.empty:
            return index
    raise Code.table_full.refusal()


def _act(step: Step, player: Player, command: commands.Act) -> None:
    seat = _playing_seat(step.table, player, command["match"])
    if command["decision"] != step.table.seats[seat].decision:
        raise Code.stale.refusal()
    step.play({"t": "acted", "seat": seat, "action": command["action"]})
    if step.table.seats[seat].takeover:  # whoever moves is back
        step.add({"t": "takeover", "seat": seat, "reason": None})


def _join(step: Step, player: Player, command: commands.Join) -> None:
    table = step.table
    if table.seat_of(player) is not None:
        return
    if _unwelcome(table, player):
        raise Code.kicked.refusal()
    seat = _free_seat(table)
    if _worn(table):
        raise Code.table_worn.refusal()
    if table.sync == "action":
        try:
            check_rules(table.game, command.get("rules"))
        except Refusal as refusal:
            game, content = table.game, table.content.id
            refusal.about = Terms(
                game=game.name, revision=game.revision, options=table.options, content=content
            )
            raise
    table.people[player.id] = player
    step.add({"t": "sat", "seat": seat, "player": player.id})
    step.advance()


def _leave(step: Step, player: Player) -> None:
    table = step.table
    seat = table.seat_of(player)
    if seat is None or table.seats[seat].left:
        return
    match = table.match
    if match and match.to_act and seat not in match.resignations:
        raise Code.match_running.refusal()
    # After a deal, or at a quick match, nobody else may come into the seat.
    step.add({"t": "left" if match or table.quick else "vacated", "seat": seat})


def _seat_bot(step: Step, player: Player, command: commands.SeatBot) -> None:
    table, seat, level = step.table, command["seat"], command["level"]
    _require_owner(table, player)
    if table.match:
        raise Code.match_started.refusal()
    if seat not in range(len(table.seats)) or table.seats[seat].player:
        raise Code.bad_seat.refusal()
    check_level(table.game, level)
    if level is None and table.known_deal:
        raise Code.bad_seat.refusal("A known deal is played against bots alone.")
    step.add(
        {"t": "bot", "seat": seat, "level": level} if level else {"t": "vacated", "seat": seat}
    )
    step.advance()


def _kick(step: Step, player: Player, who: str) -> None:
    table = step.table
    _require_owner(table, player)
    if who == player.id:
        raise Code.yourself.refusal()
    if who not in table.people and who not in table.admitted:
        raise Code.unknown_player.refusal("Nobody with that player ID has been at this table.")
    for seat, person in table.persons.items():
        if person.id == who:
            if table.match:
                raise Code.match_started.refusal()
            step.add({"t": "vacated", "seat": seat})
    step.add({"t": "kicked", "who": who})


def _ready(step: Step, player: Player, command: commands.Ready) -> None:
    table = step.table
    seat = _seat(table, player)
    if table.closed:
        raise Code.table_closed.refusal()
    if not _NONCE.fullmatch(command["nonce"]):
        raise Code.malformed.refusal("A nonce has 1 to 64 letters and digits.")
    if command["commitment"] != table.commitment:
        raise Code.stale.refusal("That commitment is not the next match's.")
    # A second tab's nonce must be refused, or that tab would look for it in the result in vain.
    if table.seats[seat].nonce:
        raise Code.stale.refusal("This seat is ready already.")
    step.add({"t": "readied", "seat": seat, "nonce": command["nonce"]})
    step.advance()


def _say(step: Step, player: Player, command: commands.Say) -> None:
    if barred := bar_to_watching(step.table, player):
        raise barred.refusal()
    text, quick = tidy(command["text"], MAX_CHAT), command.get("quick", False)
    if text is None or (quick and not _PHRASE.fullmatch(text)):
        raise Code.bad_text.refusal()
    step.table.people[player.id] = player
    gallery = step.table.seat_of(player) is None
    step.add({"t": "said", "player": player.id, "text": text, "quick": quick, "spectator": gallery})
