"""Verdicts on a match's last take. No luck is left, so the rules give the answer."""

from collections.abc import Sequence

from paizhuo.engine import Verdict
from paizhuo.games.qianqiuxi.catalog import Catalog
from paizhuo.games.qianqiuxi.take import Take
from paizhuo.games.qianqiuxi.views import tables_in, take_after
from paizhuo.games.qianqiuxi.wire import View

DEPTH = 2  # choices of a target that are tried in full. A custom pack's can pile up past counting.


def is_last(view: View) -> bool:
    return sum(view["hand_counts"]) == (view["phase"] == "play") and not view["must_discard"]


def judge_last(catalog: Catalog, view: View, legal: Sequence[str]) -> list[Verdict]:
    tables, picks = tables_in(catalog, view), catalog.by_base(view["picks"])
    leads = {each: _best_lead(take_after(view, tables, picks, each, []), DEPTH) for each in legal}
    ranked = sorted(leads, key=lambda action: -leads[action])
    return [Verdict(a, 0.5 if leads[a] == 0 else float(leads[a] > 0)) for a in ranked]


def _best_lead(take: Take, depth: int) -> int:
    if not take.stage:
        return take.tables.scores[take.seat] - take.tables.scores[1 - take.seat]
    leads = []
    for target in take.targets() if depth > 0 else take.targets()[:1]:
        after = take.copy()
        after.choose(target, [])
        leads.append(_best_lead(after, depth - 1))
    return max(leads)
