import json

import httpx
import pytest

import paizhuo
from tests.support.play import bearer, clients, guest, play_out, refused, sit, start, step


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  小 明\u3000", "小 明"),
        ("👨‍👩‍👧 Ａｄａ", "👨‍👩‍👧 Ａｄａ"),
        ("Zoe\u0308", "Zoë"),
        ("<b>'\";--", "<b>'\";--"),
    ],
)
def test_a_nickname_stays_as_it_was_meant(server, typed, kept):
    token = guest(server.url, typed)["token"]
    assert httpx.get(f"{server.url}/api/me", headers=bearer(token)).json()["name"] == kept


@pytest.mark.parametrize("name", ["", " \u3000", "\u200b", "\u3164", "x" * 21, "a\0", "\u202eevil"])
def test_a_blank_long_or_unprintable_nickname_is_refused(server, name):
    reply = httpx.post(f"{server.url}/api/guest", json={"name": name})
    assert (reply.status_code, reply.json()["code"]) == (400, "bad_name")


async def test_a_guest_adds_a_password_and_keeps_everything_on_another_device(server):
    async with clients(server.url, 2) as (ada, other):
        table = await ada.create_table("qianqiuxi", bots=["easy"])
        await play_out(table)
        name = f"阿达Ab{ada.id}"
        with refused("bad_password"):
            await ada.account.register(name, "short")
        await ada.account.register(name, "密码😀ｐａｓｓ１２３")
        with refused("has_account"):
            await ada.account.register(f"second {ada.id}", "long enough")
        with refused("username_taken"):
            await other.account.register(name.upper(), "long enough")
        with refused("wrong_password"):
            async with paizhuo.connect(server.url, username=name, password="密码😀PASS123"):
                pass
        typed = {"username": f" 阿达ａｂ{ada.id}", "password": "密码😀pass123"}
        async with paizhuo.connect(server.url, **typed) as phone:
            assert phone.id == ada.id
            assert await phone.account.export() == await ada.account.export()
            assert len((await phone.history())["matches"]) == 1

            with refused("wrong_password"):
                await phone.account.change_password("not the old", "a new password")
            await phone.account.change_password(typed["password"], "a new password")
            with refused("unauthorized"):
                await ada.ping()
            await phone.account.sign_out()
            with refused("unauthorized"):
                await phone.account.me()
        async with paizhuo.connect(server.url, username=name, password="a new password") as again:
            assert again.id == ada.id


async def test_a_code_moves_a_guest_and_the_seat_once(server):
    async with clients(server.url, 2) as players:
        old, other = await sit(players, "qianqiuxi")
        await start([old, other])
        await step([old, other], 3)
        code = await players[0].account.transfer_code()
        async with paizhuo.connect(server.url, transfer=f"{code[:5]} {code[5:]}".lower()) as moved:
            new = await moved.join(old.id)
            assert (new.seat, new.view) == (0, old.view)
            with refused("unauthorized"):
                await players[0].ping()
            with refused("bad_transfer"):
                async with paizhuo.connect(server.url, transfer=code):
                    pass
            await play_out(new, other)


async def test_a_transfer_code_expires(own_server):
    server = own_server()
    async with clients(server.url, 1) as (client,):
        code = await client.account.transfer_code()
    with server.database() as database:
        database.execute("UPDATE tokens SET transfer_expires = transfer_expires - 601")
    assert httpx.post(f"{server.url}/api/transfer", json={"code": code}).status_code == 400


async def test_a_deleted_account_leaves_no_words_behind_and_opponents_keep_the_match(own_server):
    server = own_server()
    async with clients(server.url, 2) as (leaver, other):
        await leaver.account.change("Zebedee")
        await leaver.account.register("zebedee's login", "long enough")
        tables = await sit([leaver, other], "qianqiuxi")
        await tables[0].say("Zebedee was here")
        await play_out(*tables)
        assert "Zebedee was here" in json.dumps(await leaver.account.export())
        with refused("wrong_password"):
            await leaver.account.delete("a wrong one")
        await leaver.account.delete("long enough")
        with refused("unauthorized"):
            await leaver.ping()
        with refused("unknown_player"):
            await other.profile(leaver.id)
        for restart in (False, True):
            if restart:
                server.restart()
            table = await other.join(tables[1].id)
            assert "zebedee" not in json.dumps([table.state, await other.history()]).lower()
            assert (await table.record())["scores"] == table.scores
    with server.database() as database:
        assert "zebedee" not in "".join(database.iterdump()).lower()


async def test_nobody_is_left_waiting_for_a_deleted_player(server):
    async with clients(server.url, 2) as players:
        waiting, playing = await sit(players, "doudizhu"), await sit(players, "qianqiuxi")
        await start(playing)
        await players[0].account.delete()
        await waiting[1].until(lambda: waiting[1].info["owner"] == players[1].id)
        await playing[1].until(lambda: playing[1].result)
        assert playing[1].result["resigned"] == [0]
