from itertools import combinations
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings

from crib_trainer.coach import rank_discards
from crib_trainer.coach.crib import average_cribs, sensible_weights
from crib_trainer.coach.solve.throws import THROWS, best_reply, hands_up_to_suits, list_choices
from crib_trainer.coach.throws import sensible_keep, throw_name, throw_table
from crib_trainer.rules import DECK, IllegalCardsError, parse_cards, score_show
from tests.strategies import distinct_cards


@settings(max_examples=40)
@given(distinct_cards(6))
def test_hand_points_are_the_exact_average_over_46_starters(six):
    options = rank_discards(six, dealer=False)
    assert {frozenset(option.discard) for option in options} == {
        *map(frozenset, combinations(six, 2))
    }
    assert [option.value for option in options] == sorted((o.value for o in options), reverse=True)
    for option in options:
        totals = [score_show(option.hand, starter).total for starter in DECK if starter not in six]
        assert option.hand_points == pytest.approx(mean(totals))
        assert option.crib_points > 0


@pytest.mark.parametrize(
    ("six", "dealer"),
    [("JH 5H 5C 2H 9S JD", True), ("7S 8S 7C 7D 7H KS", False), ("JC JS AC 4D TD QC", False)],
)
def test_crib_points_match_scoring_every_throw_and_starter(six, dealer):
    six = parse_cards(six)
    unseen = [card for card in DECK if card not in six]
    weights = sensible_weights(not dealer)
    points = weight_sum = 0
    for throw in combinations(unseen, 2):
        weight = weights[DECK.index(throw[0]), DECK.index(throw[1])]
        cribs = [score_show(six[:2] + throw, cut, True).total for cut in unseen if cut not in throw]
        points += weight * sum(cribs) / 44
        weight_sum += weight
    (option,) = (o for o in rank_discards(six, dealer) if set(o.discard) == set(six[:2]))
    assert option.crib_points == pytest.approx(points / weight_sum)


@pytest.mark.parametrize(
    # Michael Schell's discard tables, cribbageforum.com.
    ("throw", "dealer", "published"),
    [("55", True, 8.79), ("78", True, 6.53), ("TK", True, 2.84), ("TK", False, 3.88)],
)
def test_cribs_are_near_published_averages(throw, dealer, published):
    rng, cribs = Random(5), []
    while len(cribs) < 40:
        two = [rng.choice([c for c in DECK if str(c)[0] == rank]) for rank in throw]
        six = {*two, *rng.sample(DECK, 4)}
        if len(six) == 6 and set((best := rank_discards(sorted(six), dealer)[0]).discard) == {*two}:
            cribs.append(best.crib_points)
    assert mean(cribs) == pytest.approx(published, abs=0.15)


def test_the_seat_changes_the_discard():
    six = parse_cards("5C 5D 7H 8S 9C KD")
    assert throw_name(rank_discards(six, dealer=True)[0].discard) == "55"
    assert throw_name(rank_discards(six, dealer=False)[0].discard) != "55"


@pytest.mark.parametrize("dealer", [True, False])
def test_the_shipped_table_is_a_fixed_point(dealer):
    table, opponent = throw_table(dealer), sensible_weights(not dealer)
    for name, throw in THROWS.items():
        assert average_cribs([throw], throw, opponent) == pytest.approx(
            [table.crib[name]], abs=0.01
        )
    rng = Random(2)
    sample = list_choices((rng.sample(DECK, 6), 1) for _ in range(8000))
    reply = best_reply(sample, throw_table(not dealer).share, dealer)
    assert reply.share == pytest.approx(table.share, abs=0.006)


def test_the_quick_discard_is_nearly_the_best():
    rng, losses = Random(3), []
    for _ in range(400):
        six, dealer = rng.sample(DECK, 6), rng.random() < 0.5
        values = {
            o.discard: o.hand_points + (o.crib_points if dealer else -o.crib_points)
            for o in rank_discards(six, dealer)
        }
        losses.append(max(values.values()) - values[sensible_keep(six, dealer).discard])
    assert mean(losses) < 0.02


def test_suit_symmetry_covers_every_hand():
    hands = list(hands_up_to_suits(4))
    assert (len(hands), sum(ways for _, ways in hands)) == (16_432, 270_725)


def test_six_different_cards_are_needed():
    with pytest.raises(IllegalCardsError, match="not 5"):
        rank_discards(DECK[:5], dealer=True)
    with pytest.raises(IllegalCardsError, match="twice"):
        rank_discards((*DECK[:5], DECK[0]), dealer=True)
