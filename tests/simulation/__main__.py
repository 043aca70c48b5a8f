"""python -m tests.simulation --seeds N [--from M] [--verbose]"""

import argparse
import sys
import time
import traceback
from collections import Counter

from tests.simulation.scenario import play

parser = argparse.ArgumentParser(description="Play seeded runs with faults, and check each.")
parser.add_argument("--seeds", type=int, default=1000, help="how many")
parser.add_argument("--from", type=int, default=0, dest="first", help="the first seed")
parser.add_argument("--verbose", action="store_true", help="print each fault, entry and frame")
args = parser.parse_args()

counts, failed, began = Counter(), [], time.process_time()
for done, seed in enumerate(range(args.first, args.first + args.seeds), 1):
    try:
        counts += play(seed, verbose=args.verbose)[1]
    except Exception as error:
        failed.append(seed)
        print(f"Seed {seed}: {type(error).__name__}: {error}", flush=True)
        if args.verbose:
            traceback.print_exc()
    if done % 200 == 0 or done == args.seeds:
        each = (time.process_time() - began) / done * 1000
        print(f"{done} seeds, {len(failed)} failed, {each:.0f} ms of CPU each", flush=True)
print(", ".join(f"{what} {number}" for what, number in sorted(counts.items())))
sys.exit(bool(failed))
