"""What a finished game is worth."""

from paizhuo.games.doudizhu.state import State
from paizhuo.games.doudizhu.wire import Result, Spring


def settle(state: State, winner: int) -> Result:
    spring = _spring(state, winner)
    stake = state.base * multiplier(state.bombs, spring)
    # Without teams the winner collects from both others, as a winning landlord does.
    alone = winner if state.landlord is None else state.landlord
    scores = [0, 0, 0]
    for seat in range(3):
        if seat != alone:
            paid = stake * (2 if state.doubles[seat] else 1) * (2 if state.doubles[alone] else 1)
            scores[seat] = -paid if winner == alone else paid
    scores[alone] = -sum(scores)
    return {
        "winner": winner,
        "hands": [state.hands[0][:], state.hands[1][:], state.hands[2][:]],
        "bombs": state.bombs,
        "spring": spring,
        "stake": stake,
        "scores": scores,
    }


def multiplier(bombs: int, spring: Spring | None) -> int:
    return 1 << bombs + (spring is not None)


def _spring(state: State, winner: int) -> Spring | None:
    if state.landlord is None:
        return None
    by_landlord = state.plays_made[state.landlord]
    if winner == state.landlord:
        return "spring" if by_landlord == sum(state.plays_made) else None
    return "anti_spring" if by_landlord == 1 else None
