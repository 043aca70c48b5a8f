"""What a person keeps between matches: the rares that they own, and their last picks."""

from collections.abc import Sequence

from paizhuo.engine import Chance, Entrant, Json, Options, Saved, SeededChance, Setup
from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.picks import SOLO_LIMIT, bot_count, threshold
from paizhuo.games.qianqiuxi.state import State, Terms

# By the bot's level: the score that earns a rare when both seats picked equally many.
REWARD_BASE = {"easy": 170, "normal": 140, "hard": 110, "master": 90}
THRESHOLD_PER_PICK = 5
HIGHEST_THRESHOLD = 200


def setup(
    options: Options, catalog: Catalog, entrants: Sequence[Entrant], chance: Chance
) -> list[Setup]:
    if not _has_secret_picks(options):
        return [Setup() for _ in entrants]
    bots = [entrant.bot for entrant in entrants if entrant.bot]
    solo = options["rares"] == "picks" and len(bots) == 1
    setups = []
    for entrant in entrants:
        if entrant.bot:
            setups.append(Setup(Terms(follows=True) if solo else None))
        elif solo:
            setups.append(_solo_setup(options, catalog, entrant, bots[0], chance))
        else:
            setups.append(Setup(Terms(remembered=_remembered(options, entrant.saved, solo=False))))
    return setups


def _solo_setup(
    options: Options, catalog: Catalog, person: Entrant, level: str, chance: Chance
) -> Setup:
    saved = person.saved
    owned = [rare for rare in catalog.rares if rare in catalog.custom or saved.get(_rare_key(rare))]
    terms = Terms(collection=owned, remembered=_remembered(options, saved, solo=True))
    # A custom pack's author sets the points, so a score there earns nothing.
    if catalog.custom or not person.rewards:
        return Setup(terms)
    save = {}
    if not owned and catalog.rares:
        own = SeededChance(person.luck) if person.luck else chance
        terms["gift"] = gift = own.choice(catalog.rares, "gift")
        owned.append(gift)
        save[_rare_key(gift)] = True
    if level in REWARD_BASE and len(owned) < len(catalog.rares):
        leads = [own - bot_count(options, own) for own in range(SOLO_LIMIT + 1)]
        terms["thresholds"] = [
            min(HIGHEST_THRESHOLD, REWARD_BASE[level] + THRESHOLD_PER_PICK * lead) for lead in leads
        ]
    return Setup(terms, save)


def award(state: State, seat: int, saved: Saved, earned: bool, chance: Chance) -> Saved:
    if not (_has_secret_picks(state.options) and state.picked[seat]):
        return {}
    key = _picks_key(state.options, solo="collection" in state.terms[seat])
    save: dict[str, Json] = {key: list(state.picks[seat].values())}
    needed, scores = threshold(state, seat), state.tables.scores
    won = state.stage == "over" and scores[seat] > scores[1 - seat]
    if earned and won and needed is not None and scores[seat] >= needed:
        # Another table may have added to `saved` since this match began.
        owned = state.terms[seat].get("collection", ())
        left = [r for r in state.catalog.rares if r not in owned and not saved.get(_rare_key(r))]
        if left:
            save[_rare_key(chance.choice(left, "reward"))] = True
    return save


def _has_secret_picks(options: Options) -> bool:
    return options["rares"] in ("picks", "open")


def _remembered(options: Options, saved: Saved, *, solo: bool) -> list[str]:
    return list(saved.get(_picks_key(options, solo=solo), ()))


def _rare_key(rare: str) -> str:
    return f"rare:{rare}"


def _picks_key(options: Options, *, solo: bool) -> str:
    return f"{'picks' if solo else 'versus'}:{options['packs']}"
