"""Dou Dizhu (斗地主): a landlord against two peasants, each racing to an empty hand."""

from paizhuo.games.doudizhu.game import Doudizhu

__all__ = ["Doudizhu"]
