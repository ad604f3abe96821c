from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_trainer.coach.odds import Figures, chance_of_such_a_gap, every_deal, impossible_totals
from crib_trainer.drills.analyse.assumptions import assume
from crib_trainer.drills.analyse.luck import rarity, verdict
from crib_trainer.rules import Kind, Play, score_show
from crib_trainer.rules.sequence import score_sequence
from tests.strategies import distinct_cards


def ranks(text, **how):
    return "".join(str(card)[0] for card in assume(text, **how).cards)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6778 8", "67788"),
        ("555j", "555J"),
        ("A-A-6-7-8", "AA678"),
        ("1,10,T 1010", "ATTTT"),
        ("5 five Jack of hearts ace", "55JA"),
        ("5|5|5|J|5", "555J5"),
        ("555J | 5", "555J5"),
        ("Hand: 5H, 6H, 7H and 8H cut: JH", "5678J"),
        ("1234", "A234"),
        ("5 x ⨉ × + 9", "5KTQ9"),
        ("５５５Ｊ\u00a0(5)", "555J5"),
        ("5h 5 5♣ js", "555J"),
        ("K 9 8 go 7", "K987"),
    ],
)
def test_cards_as_people_type_them(text, expected):
    assert ranks(text) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("55555", "five fives; a deck has four"),
        ("5 11 12 13", "“11” could be a number or two cards"),
        ("5h 5h", "five of hearts"),
        ("5jacks", "“jacks” could be a number of cards"),
        ("five 5s", "“five 5s” could be a number of cards"),
        ("5 5 5 a jack", "“a jack” could be"),
        ("101112", "could be a number or two cards"),
        ("(5) 555J", "starter, which goes last"),
        ("5h | 5c 5d 5s jh", "starter, which goes last"),
        ("5 0", "“0” is not a card"),
        ("A23456789", "9 cards"),
        ("xh xh xh xh xh", "more ten-cards of one suit"),
        ("5" * 5000, "too long"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        assume(text)


@given(distinct_cards(5), st.integers(0, 31))
def test_assumed_suits_keep_those_given_and_add_no_more_than_any_others(cards, bare):
    text = " ".join(str(card)[: 1 if bare >> n & 1 else 2] for n, card in enumerate(cards))
    assumed, remark = assume(text)
    assert all(
        a == c or (bare >> n & 1 and a.rank == c.rank)
        for n, (a, c) in enumerate(zip(assumed, cards, strict=True))
    )
    show = score_show(assumed[:4], assumed[4])
    assert show.total <= score_show(cards[:4], cards[4]).total
    assert bool(remark) == bool(bare)
    if "no flush or nobs" in remark:
        assert not {Kind.FLUSH, Kind.NOBS} & {part.kind for part in show.combinations}


def test_what_was_assumed_is_said():
    assert assume("5xx9").remark == "X is taken as king and 10. Suits are chosen to add no flush."
    assert "as little as they can" in assume("JJJJ5").remark
    assert ranks("9 J x", as_play=True) == "9JK"


@given(distinct_cards(8), st.randoms(use_true_random=False))
def test_a_reported_play_scores_as_the_play_itself(cards, rng):
    play = Play.start(cards[:4], cards[4:])
    while play.legal:
        play = play.lay(rng.choice(play.legal))
    assert score_sequence(play.played) == [(turn.pile, turn.pegs) for turn in play.turns]


def test_a_go_with_a_card_that_fits_is_impossible():
    with pytest.raises(ValueError, match="no go at 28: the two was still held"):
        score_sequence(assume("K Q 8 9 2").cards)


def test_the_odds_are_those_of_all_hands():
    """Steven Lumetta's published table."""
    hands, cribs = every_deal(False), every_deal(True)
    assert (hands.total(), hands[0], hands[28], hands[29]) == (12_994_800, 1_009_008, 76, 4)
    assert (cribs.total(), cribs[0], impossible_totals()) == (
        12_994_800,
        1_022_208,
        [19, 25, 26, 27],
    )
    _, mean, deviation, mode, _, even = Figures.of(hands)
    assert (mean, deviation, mode, even) == pytest.approx((4.769152, 3.1254, 4, 0.8069), abs=5e-5)
    assert Figures.of(cribs).mean == pytest.approx(4.734819, abs=1e-6)
    assert Figures.of({0: 3, 4: 1}).skew == pytest.approx(2 / 3**0.5)
    assert rarity(29, False) == "About 1 random hand in 3,248,700 scores 29, and none scores more."


def test_fair_hands_are_called_different_about_once_in_twenty():
    rng, fair = Random(1), every_deal(False)
    samples = [Counter(rng.choices([*fair], fair.values(), k=60)) for _ in range(200)]
    assert 3 <= sum(chance_of_such_a_gap(own, False) < 0.05 for own in samples) <= 20


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ({}, "no hands yet"),
        ({29: 29}, "Too few to tell"),
        ({8: 20, 12: 20}, "score more"),
        ({0: 20, 2: 20}, "score less"),
        ({5: 40}, "spread differently"),
        (
            {total: times // 100_000 for total, times in every_deal(False).items()},
            "look like random",
        ),
    ],
)
def test_the_verdict(own, words):
    assert words in verdict(own, crib=False)
