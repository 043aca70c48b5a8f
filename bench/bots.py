"""How strong the bots of both games are, and how long `master` thinks."""

from bench import Report, _doudizhu_bots, _qianqiuxi_bots


def run(seed: int, quick: bool) -> Report:
    # Dou Dizhu goes first, as it stops early if its baseline is missing or broken.
    first, second = _doudizhu_bots.run(seed, quick), _qianqiuxi_bots.run(seed, quick)
    figures = first.figures | second.figures
    for key in ("think_mean_ms", "think_p95_ms"):
        figures[key] = max(figures[f"doudizhu_{key}"], figures[f"qianqiuxi_{key}"])
    return Report([*first.table, ("",), *second.table], figures)
