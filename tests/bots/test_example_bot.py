import asyncio
import subprocess
import sys

import pytest

import paizhuo
from tests.support.server import ROOT

EXAMPLE = ROOT / "examples/bot.py"


def test_it_is_short_and_says_how_to_run_it():
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    result = subprocess.run([sys.executable, EXAMPLE], capture_output=True, text=True)
    assert result.returncode == 1
    assert "TABLE_CODE" in result.stderr


@pytest.mark.parametrize(("game", "bots"), [("qianqiuxi", [None]), ("doudizhu", [None, "easy"])])
async def test_it_joins_a_table_and_plays_the_match(server, game, bots):
    async with asyncio.timeout(60), paizhuo.connect(server.url, name="Ada") as client:
        table = await client.create_table(game, bots=bots)
        command = [sys.executable, EXAMPLE, server.url, table.id]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            try:
                async for turn in table.turns():
                    await table.play(turn.legal[0])
                said, _ = await asyncio.to_thread(bot.communicate)
            finally:
                bot.kill()
    assert (bot.returncode, said) == (0, f"I had seat 1, and the scores are {table.scores}.\n")
