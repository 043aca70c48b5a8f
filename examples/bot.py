"""Takes a seat and plays one match: python bot.py http://127.0.0.1:8000 TABLE_CODE"""

import asyncio
import random
import sys

import paizhuo


async def play(url: str, code: str) -> None:
    async with paizhuo.connect(url, name="My bot") as client:
        table = await client.join(code)
        async for turn in table.turns():  # gets ready, reconnects, and ends with the match
            await table.play(random.choice(turn.legal))  # a better bot would read turn.view
        print(f"I had seat {table.seat}, and the scores are {table.scores}.")


if len(sys.argv) != 3:
    sys.exit(__doc__)
asyncio.run(play(*sys.argv[1:]))
