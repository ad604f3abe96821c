import pytest
from hypothesis import given
from hypothesis import strategies as st

from crib_trainer.rules import IllegalCardsError, Play, Side, parse_cards
from crib_trainer.rules.pegs import pegs_for
from tests.cards import play
from tests.strategies import distinct_cards


@pytest.mark.parametrize(
    ("pile", "pegs"),
    [
        ("4C 6D 5H", [("fifteen", 2), ("run", 3)]),
        ("5C 5D 5H", [("fifteen", 2), ("pair royal", 6)]),
        ("KC 9D 6H 6S", [("thirty-one", 2), ("pair", 2)]),
        ("KC 6D 8H 7S", [("thirty-one", 2), ("run", 3)]),
        ("3C 3D 3H 3S", [("double pair royal", 12)]),
        ("KC QD TH", []),
        ("7C 2D 7H", []),
        ("5C 7D 4H 6S", [("run", 4)]),
        ("3C 4D 4H 5S", []),
        ("4C 5D 3H 4S", [("run", 3)]),
        ("QC KD AH", []),
        ("7C AD 6H 2S 5C 3D 4H", [("run", 7)]),
    ],
)
def test_what_a_card_pegs(pile, pegs):
    assert [(peg.kind, peg.points) for peg in pegs_for(parse_cards(pile))] == pegs


def test_thirty_one_is_not_also_a_go_and_nothing_carries_over():
    played = play("KC JC 4C 2C", "QD AD AH 3D", "KC QD JC AD 2C AH")
    assert [turn.points for turn in played.turns] == [0, 0, 3, 2, 0, 0]
    assert (played.turns[3].gos, played.turns[4].player) == ((), Side.PONE)


def test_go_is_said_once_and_the_other_plays_on_alone():
    played = play("KC QC JC 9C", "8D AD AH AS", "KC 8D 9C AD AH AS")
    assert [turn.gos for turn in played.turns[3:]] == [(Side.PONE,), (), ()]
    assert [turn.points for turn in played.turns[3:]] == [0, 2, 7]
    assert (played.on_turn, played.pile) == (Side.PONE, ())
    ended = played.lay_all(parse_cards("QC JC"))
    assert (ended.turns[-1].closing.kind, ended.legal, ended.points) == ("last card", (), (1, 9))


def test_when_both_are_blocked_the_last_to_lay_pegs_and_the_other_leads():
    played = play("KC QC JC 9C", "KD 8D QD JD", "KC 8D QC")
    assert (played.turns[-1].gos, played.points) == ((Side.DEALER, Side.PONE), (1, 0))
    assert played.on_turn is Side.DEALER


def test_a_last_card_that_makes_fifteen_pegs_three():
    ended = play("KC 4C 2H 7C", "JD AD 4D 8D", "KC JD 4C AD 2H 4D 7C 8D")
    assert [peg.kind for peg in ended.turns[-1].pegs] == ["fifteen", "last card"]


@pytest.mark.parametrize(
    ("order", "cause"),
    [("KD", "pone’s turn"), ("KC KD 2C", "no two of clubs"), ("KC KD 9C 8D", "would make 37")],
)
def test_illegal_cards_name_the_cause(order, cause):
    with pytest.raises(IllegalCardsError, match=cause):
        play("KC QC JC 9C", "KD 8D QD AD", order)


def plain_play(hands, choices):
    """Turn by turn, as at a table: (player, card, points) for each card, any go included."""
    hands, laid, pile, player, passes = [list(hand) for hand in hands], [], [], 0, 0
    while any(hands):
        count = sum(min(rank, 10) for rank in pile)
        legal = [card for card in hands[player] if count + min(card.rank, 10) <= 31]
        if legal:
            card = legal[choices[len(laid)] % len(legal)]
            hands[player].remove(card)
            pile, passes, count = [*pile, card.rank], 0, count + min(card.rank, 10)
            tails = [pile[start:] for start in range(len(pile))]
            alike = max(len(tail) for tail in tails if len(set(tail)) == 1)
            runs = [
                len(t)
                for t in tails
                if len(t) > 2 and sorted(t) == list(range(min(t), min(t) + len(t)))
            ]
            points = 2 * (count in (15, 31)) + alike * (alike - 1) + max(runs, default=0)
            laid.append([player, card, points + (not any(hands) and count < 31)])
            pile = [] if count == 31 else pile
        elif pile and (passes := passes + 1) == 2:
            laid[-1][2] += 1
            player, pile, passes = laid[-1][0], [], 0
        player = 1 - player
    return laid


@given(distinct_cards(8), st.lists(st.integers(0, 11), min_size=8, max_size=8))
def test_any_play_matches_a_plain_scorer(cards, choices):
    played = Play.start(cards[:4], cards[4:])
    for choice in choices:
        played = played.lay(played.legal[choice % len(played.legal)])
    assert [[t.player, t.card, t.points] for t in played.turns] == plain_play(played.dealt, choices)
    assert played.legal == ()
