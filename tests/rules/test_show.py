from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given

from crib_trainer.coach.solve.throws import hands_up_to_suits
from crib_trainer.rules import DECK, IllegalCardsError, parse_cards, score_show, spoken_count
from tests.cards import deal
from tests.strategies import deals

# How many of the 12,994,800 hands score each total. The hand counts are Steven Lumetta's.
AS_HAND = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740,
    51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0,
    76, 4,
]  # fmt: skip
AS_CRIB = [
    1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368, 378240,
    43880, 310956, 16548, 88132, 9072, 57288, 11196, 2264, 0, 7828, 2472, 444, 356, 3680, 0, 0, 0,
    76, 4,
]  # fmt: skip


@pytest.mark.parametrize(("crib", "expected"), [(False, AS_HAND), (True, AS_CRIB)])
def test_every_hand_gives_the_exact_distribution(crib, expected):
    totals = Counter()
    for hand, ways in hands_up_to_suits(4):
        for starter in DECK:
            if starter not in hand:
                totals[score_show(hand, starter, crib).total] += ways
    assert [totals[total] for total in range(30)] == expected


def plain_scorer(hand, starter, crib):
    cards = sorted([*hand, starter])
    subsets = [group for size in range(2, 6) for group in combinations(cards, size)]
    found = [("fifteen", s, 2) for s in subsets if sum(min(c.rank, 10) for c in s) == 15]
    found += [("pair", s, 2) for s in subsets if len(s) == 2 and s[0].rank == s[1].rank]
    runs = [s for s in subsets if [c.rank - s[0].rank for c in s] == list(range(max(3, len(s))))]
    found += [("run", s, len(s)) for s in runs if len(s) == max(map(len, runs))]
    if len({card.suit for card in cards}) == 1:
        found.append(("flush", tuple(cards), 5))
    elif len({card.suit for card in hand}) == 1 and not crib:
        found.append(("flush", tuple(sorted(hand)), 4))
    return found + [("nobs", (c,), 1) for c in hand if c.rank == 11 and c.suit == starter.suit]


@given(deals)
def test_combinations_match_a_plain_scorer(dealt):
    assert list(dealt.show.combinations) == plain_scorer(dealt.hand, dealt.starter, dealt.crib)
    assert dealt.show.total == sum(part.points for part in dealt.show.combinations)


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("6C 7C 7D 8H 8S", 24),
        ("AC 7C 7D 7H 7S", 24),
        ("AC AD 6H 7S 8S", 13),
        ("8C 8D 8H 9S TS", 15),
        ("2C 2D TH JH QS", 5),
        ("5H TH JH QH 5C", 21),
        ("5H 5C 5D JS 5S", 29),
        ("QC KD AH 8S 3S", 0),
    ],
)
def test_hands_that_people_get_wrong(cards, total):
    assert deal(cards).show.total == total


def test_impossible_hands_are_refused():
    cards = parse_cards("2C 3C 4C 5C 6C")
    with pytest.raises(IllegalCardsError, match="two of clubs"):
        score_show(cards[:4], cards[0])
    with pytest.raises(IllegalCardsError, match="not 3"):
        score_show(cards[:3], cards[4])


@pytest.mark.parametrize(
    ("cards", "spoken"),
    [
        ("6C 7C 7D 8H KS", "fifteen two, fifteen four, and a double run is twelve"),
        ("2C 2D TH JS QS", "a pair is two, a run is five, and nobs is six"),
        ("8C 8D 8H 9S TS", "a triple run is fifteen"),
        ("9C TD TH JH QS", "a double run of four is ten"),
        ("JC JD QH QS KS", "a double-double run is sixteen"),
        ("2C 2D 2H KS KD", "a pair royal is six, and a pair is eight"),
        ("2H 4H 8H QH KS", "a flush is four"),
        ("2H 4C 8H QH KS", "nineteen"),
        ("5H 4C 8H QH KS", "fifteen two, fifteen four"),
    ],
)
def test_the_spoken_count(cards, spoken):
    assert spoken_count(deal(cards).show.combinations) == spoken


def test_part_of_a_double_run_is_not_called_one():
    pair, run, other_run = deal("9C TD TH JH 2S").show.combinations
    assert spoken_count([run, pair], finished=False) == "a pair is two, a run is five"
    assert spoken_count([run, other_run], finished=False) == "a run is three, a run is six"
    assert spoken_count([run, other_run, pair], finished=False) == "a double run is eight"
