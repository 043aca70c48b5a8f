"""A user's bots for the arena, most of them faulty."""

import os
import random
import time


class First:
    def choose(self, seen, rng):
        return seen.legal[0]


class Careless:
    """Prints, walks a set, and ignores its `rng`."""

    def choose(self, seen, rng):
        print("thinking")
        return random.choice(list(set(seen.legal)))


class Vandal:
    """Plays as First does, and wrecks all that it was handed."""

    def choose(self, seen, rng):
        for part in (seen.options, *seen.events, *filter(None, seen.view["plays"])):
            part.clear()
        return seen.legal[0]


class Raising:
    def choose(self, seen, rng):
        return 1 / 0


class Cheating:
    def choose(self, seen, rng):
        return "bid 4"


class Dying:
    def choose(self, seen, rng):
        os._exit(3)


class Tiring(First):
    matches = 0

    def __init__(self):
        Tiring.matches += 1
        if Tiring.matches > 40:
            print("asleep", flush=True)
            time.sleep(600)
