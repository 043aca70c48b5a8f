"""When a server looks for reference cycles.

Python's own rule counts objects made less objects freed. Play does both alike, so nothing is
looked at for minutes, and then every live match at once. And when a crowd arrives, that rule goes
over each new object three times.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

PERIOD = 10.0  # seconds between counts of the heap, which take milliseconds
# Looks at what is new, in a period. A larger heap needs more of them, for each to be short.
FEWEST_LOOKS, MOST_LOOKS, BLOCKS_A_LOOK = 10, 100, 25_000
SLACK = 50_000  # blocks, about 5 MB
BLOCKS_A_SESSION = 400  # about twice what a player at a table takes


async def collect_for_ever(sessions: Sized) -> None:
    gc.freeze()  # what is loaded by now is never freed
    gc.disable()
    fixed, held, kept = sys.getallocatedblocks(), 0, 0
    try:
        while True:
            looks = min(FEWEST_LOOKS + held // BLOCKS_A_LOOK, MOST_LOOKS)
            for _ in range(looks):
                await asyncio.sleep(PERIOD / looks)
                gc.collect(1)
            held = max(sys.getallocatedblocks() - fixed, 0)
            kept = min(kept, held)
            # Looking at everything stops all tables, for a second if there are thousands. A heap
            # that has only grown with the crowd is no reason to.
            if held > max(2 * kept, BLOCKS_A_SESSION * len(sessions)) + SLACK:
                gc.collect()
                kept = max(sys.getallocatedblocks() - fixed, 0)
    finally:
        gc.enable()
