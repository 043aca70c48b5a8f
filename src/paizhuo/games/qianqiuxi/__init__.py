"""Qianqiuxi (千秋戏): two seats take pairs of cards by season and collect combos."""

from paizhuo.games.qianqiuxi.game import Qianqiuxi

__all__ = ["Qianqiuxi"]
