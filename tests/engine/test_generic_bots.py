"""The bots that every game gets, at the example game."""

from dataclasses import replace
from random import Random

import pytest

from examples.briscola.briscola import Briscola
from paizhuo import Match, SearchBot, check_game


def test_search_clearly_beats_random_from_either_seat():
    game, wins = Briscola(), 0
    quick = replace(game.bots["normal"], budget=1000)  # a twelfth of the usual thought
    for number in range(60):
        match, rng, own = Match(game, seed=b"%d" % (number // 2)), Random(number), number % 2
        while match.to_act:
            (seat,) = match.to_act
            bot = quick if seat == own else game.bots["easy"]
            match.play(seat, bot.choose(match.seen(seat), rng))
        assert sum(match.scores) == 120
        wins += match.winners == [own]
    assert wins >= 45


@pytest.mark.parametrize("seed", range(8))
def test_the_choice_does_not_depend_on_hidden_cards(seed):
    match, rng = Match(Briscola(), seed=b"%d" % seed), Random(seed)
    for _ in range(3 * seed):
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    (seat,) = match.to_act
    hands, deck, choices, held = match.state.hands, match.state.deck, set(), set()
    for _ in range(4):
        size, hidden = len(hands[1 - seat]), hands[1 - seat] + deck[1:]
        rng.shuffle(hidden)
        hands[1 - seat], deck[1:] = hidden[:size], hidden[size:]
        held.add(tuple(hands[1 - seat]))
        # So small a budget leaves the choice to the guesses, where any peek would show.
        choices.add(SearchBot(match.game, 100).choose(match.seen(seat), Random(0)))
    assert len(held) > 1
    assert len(choices) == 1


def test_the_work_is_bounded_even_if_the_match_never_ends():
    class Endless(Briscola):
        plays = 0

        def legal(self, state, seat):
            return [str(number) for number in range(1000)]

        def play(self, state, seat, action, chance):
            self.plays += 1
            self.legal = lambda state, seat: ["0"]
            return []

    match = Match(Endless())
    seen = match.seen(0)
    assert match.game.bots["normal"].choose(seen, Random(0)) in seen.legal
    assert 12_000 <= match.game.plays <= 20_000


@pytest.mark.parametrize("game", ["doudizhu", "qianqiuxi"])
def test_search_plays_games_with_teams_chance_and_simultaneous_choices(game):
    match, rng = Match(game, seed=b"any"), Random(0)
    while match.to_act:
        seat = match.to_act[-1]
        match.play(seat, SearchBot(match.game, 1).choose(match.seen(seat), rng))
    assert Match.replay(match.record()).scores == match.scores


def test_the_kit_names_what_a_game_lacks():
    class Seatless(Briscola):
        seats = None

    with pytest.raises(AssertionError, match="`seats` must be"):
        check_game(Seatless())
    with pytest.raises(TypeError, match=r"such as Briscola\(\)"):
        check_game(Briscola)
