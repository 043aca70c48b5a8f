"""`paizhuo pack check` and `paizhuo serve --packs`."""

import json

import httpx
import pytest

import paizhuo
from tests.packs.files import edited, write
from tests.support.commands import complaint, run
from tests.support.play import play_out, refused


def test_check_and_serve_agree(tmp_path):
    good = run("pack", "check", write(tmp_path))
    assert (good.returncode, "茶事 (tea): cards 24" in good.stdout) == (0, True)
    write(tmp_path, edited(("fragile = true", ""), ('"Cup", ', '"Cup"\x1b[2J ')), "tea.toml")
    write(tmp_path, edited(("fragile = true", "")), "\x1b[31m[bold].toml")
    checked = run("pack", "check", tmp_path)
    served = run("serve", "--packs", tmp_path, "--port", 0, "--data", tmp_path / "data")
    assert (checked.returncode, served.returncode, served.stderr) == (1, 1, checked.stderr)
    assert len(checked.stderr.splitlines()) == 2
    assert "[bold]" in checked.stderr and "\x1b" not in checked.stderr
    assert "No such file" in complaint("serve", "--packs", tmp_path / "none")


@pytest.mark.anyio
async def test_matches_outlive_their_pack(own_server, tmp_path):
    pack, options = write(tmp_path / "packs"), {"packs": "1+tea"}
    server = own_server(env={"PAIZHUO_PACKS": str(pack.parent)})

    def get(path):
        return httpx.get(f"{server.url}/api/{path}", timeout=30).raise_for_status().json()

    (game,) = (game for game in get("server")["games"] if game["name"] == "qianqiuxi")
    assert "1+tea" in game["options"]["packs"]
    assert game["value_names"]["packs"]["1+tea"] == ["古剑奇谭一 + 茶事", "Gujian 1 + Tea"]

    async with paizhuo.connect(server.url, name="Ada") as client:

        async def create(**more):
            return await client.create_table("qianqiuxi", options=options, bots=["hard"], **more)

        table = await create(sync="action")
        original = await table.content()
        await table.ready()
        await table.play("pick clay tabby")

        write(
            pack.parent, edited(("points = 40", "points = 41"), ('season = "春"', 'season = "冬"'))
        )
        server.restart()
        await play_out(table)
        record, match = await table.record(), table.info["match"]
        replay = get(f"matches/{match}/replay")
        assert record["content"] == replay["content"] == original
        assert (await (await create()).content())["combos"]["famous"]["points"] == 41

        pack.unlink()
        server.restart()
        with refused("bad_options"):
            await create()
        assert get(f"matches/{match}/replay") == replay
        assert httpx.post(f"{server.url}/api/replay", json=record, timeout=30).json() == replay
        await table.rematch()
        await play_out(table)
        assert (await table.record())["content"] == original
        again = await create(deal=match)
        await play_out(again)
        assert (await again.record())["content"] == original

    assert "failed" not in server.log and "Traceback" not in server.log
    saved = tmp_path / "record.json"
    saved.write_text(json.dumps(record))
    verified = run("verify", saved)
    assert (verified.returncode, "The record is consistent" in verified.stdout) == (0, True)
