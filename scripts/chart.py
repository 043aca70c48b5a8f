"""Draws docs/performance.svg: python -m bench server | python scripts/chart.py"""

import json
import sys
from pathlib import Path

SERVERS = {
    "colyseus_plain": "Colyseus, plain messages",
    "colyseus": "Colyseus, state sync",
    "paizhuo": "Paizhuo, real rules, stored",
    "boardgameio": "boardgame.io",
}
LABELS, BARS, ROW, TOP = 200, 380, 30, 40


def draw(figures: dict[str, float]) -> str:
    rates = {key: 1e6 / figures[f"{key}_us"] for key in SERVERS}
    parts = ['<text x="12" y="24" font-weight="bold">Moves per CPU-second</text>']
    for row, key in enumerate(sorted(rates, key=rates.__getitem__, reverse=True)):
        y, width = TOP + row * ROW, round(BARS * rates[key] / max(rates.values()))
        colour = "#b5372a" if key == "paizhuo" else "#9aa3ab"
        parts += [
            f'<text x="{LABELS - 8}" y="{y + 15}" text-anchor="end">{SERVERS[key]}</text>',
            f'<rect x="{LABELS}" y="{y}" width="{width}" height="20" rx="2" fill="{colour}"/>',
            f'<text x="{LABELS + width + 6}" y="{y + 15}">{round(rates[key], -2):,.0f}</text>',
        ]
    size = f'width="{LABELS + BARS + 70}" height="{TOP + ROW * len(rates) + 6}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join([head, '<rect width="100%" height="100%" fill="#fff"/>', *parts, "</svg>\n"])


if __name__ == "__main__":
    figures = json.loads(sys.stdin.read().splitlines()[-1])
    (Path(__file__).parents[1] / "docs/performance.svg").write_text(draw(figures))
