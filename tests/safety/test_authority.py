"""Who may send each command."""

from contextlib import AsyncExitStack
from typing import get_args, get_type_hints

from paizhuo.protocol.commands import Command
from tests.safety.commands import examples
from tests.support.play import clients, raw, refused, sit, start

OK, SEAT, OWNER = None, "not_seated", "not_owner"
# What each hears in the middle of a match. The seated guest is not to act, and sends the owner's
# move. A stranger knows the code of this table, which is locked.
ANSWERS = {
    #             guest            spectator       stranger
    "act":       ("not_your_turn", SEAT,           SEAT),
    "ready":     ("stale",         SEAT,           SEAT),
    "hint":      ("no_hint",       SEAT,           SEAT),
    "invite":    ("table_locked",  SEAT,           SEAT),
    "bot":       (OWNER,           OWNER,          OWNER),
    "kick":      (OWNER,           OWNER,          OWNER),
    "configure": (OWNER,           OWNER,          OWNER),
    "join":      (OK,              "table_locked", "table_locked"),
    "watch":     (OK,              OK,             "table_locked"),
    "leave":     ("match_running", OK,             OK),
    "unwatch":   (OK,              OK,             OK),
    "ask":       (OK,              SEAT,           SEAT),
    "say":       (OK,              OK,             "table_locked"),
    "takeover":  (OK,              SEAT,           SEAT),
    "resign":    (OK,              SEAT,           SEAT),
}  # fmt: skip
STORED = {"say", "takeover", "resign"}
ALL = examples("", {}, "")


def test_no_command_is_left_out():
    assert set(ALL) == {get_args(get_type_hints(kind)["t"])[0] for kind in get_args(Command)}
    assert set(ANSWERS) == {kind for kind, command in ALL.items() if "table" in command}


async def test_nothing_is_obeyed_before_hello(server):
    async with raw(server.url) as socket:
        for command in ALL.values():
            assert (await socket.command(**command))["code"] == "unauthorized"


async def test_each_command_at_a_table_is_checked_against_the_seat(server):
    async with clients(server.url, 5) as players, AsyncExitStack() as stack:
        tables = await sit(players[:3], "doudizhu", clock=0)
        await start(tables)
        mover = next(table for table in tables if table.turn)
        guest = next(at for at in (1, 2) if tables[at] is not mover)
        await players[3].watch(mover.id)
        await tables[0].configure(locked=True)
        senders = [
            await stack.enter_async_context(raw(server.url, players[at].token))
            for at in (guest, 3, 4)
        ]
        commands, seq = examples(mover.id, mover.state, players[0].id), tables[0].seq
        for kind, answers in ANSWERS.items():
            for sender, expected in zip(senders, answers, strict=True):
                answer = await sender.command(**commands[kind])
                assert answer.get("code") == expected, (kind, answer)
                seq += kind in STORED and expected is OK
                assert answer.get("seq", seq) == seq, f"{kind} changed the table"
        await mover.until(lambda: mover.seq >= seq)
        assert [seat["takeover"] for seat in mover.info["seats"]].count(None) == 2
        assert {frame["t"] for frame in senders[2].frames} == {"welcome", "ok", "refused"}


async def test_an_offer_is_only_for_those_whom_it_names(own_server):
    server = own_server()
    async with clients(server.url, 3) as players, AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(raw(server.url, p.token)) for p in players]
        for socket in sockets[:2]:
            await socket.command(**ALL["seek"])
        while not (offer := (await sockets[0].next("search")).get("offer")):
            pass
        for kind in ("propose", "confirm"):
            command = ALL[kind] | {"offer": offer["id"]}
            assert (await sockets[2].command(**command))["code"] == "no_offer"
        assert (await sockets[0].command(**command))["t"] == "ok"


async def test_an_invitation_is_answered_only_by_the_invited(server):
    async with clients(server.url, 3) as (host, invited, other), raw(server.url, host.token) as own:
        table = await host.create_table("qianqiuxi")
        id = (await own.command("invite", table=table.id, who=invited.id))["answer"]
        invitation = await invited.invitation()
        assert (await own.command("respond", invitation=id, accept=True))["code"] == "no_invitation"
        with refused("no_invitation"):
            await other.decline(invitation)
        assert (await invited.accept(invitation)).seat == 1
