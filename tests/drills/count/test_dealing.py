from collections import Counter, defaultdict
from random import Random
from statistics import mean

import pytest

from crib_trainer.drills.count.deal import DealKind, Seat
from crib_trainer.drills.count.dealing import deal_hand
from crib_trainer.rules.shorthand import patterns


def dealt(kind, count):
    rng = Random(8)
    return [deal_hand(kind, rng) for _ in range(count)]


def test_random_deals_are_a_fair_shuffle():
    deals = dealt(DealKind.RANDOM, 10_400)
    for place in (0, 4):
        seen = Counter(deal.cards[place] for deal in deals)
        assert len(seen) == 52
        assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 88  # Chi-squared, 0.1%.
    assert mean(deal.show.total for deal in deals) == pytest.approx(4.76, abs=0.1)


def test_realistic_deals_score_like_expert_play():
    totals = defaultdict(list)
    for deal in dealt(DealKind.REALISTIC, 9000):
        totals[deal.seat].append(deal.show.total)
    averages = {seat: mean(scores) for seat, scores in totals.items()}
    assert averages == pytest.approx({Seat.PONE: 8.1, Seat.DEALER: 8.0, Seat.CRIB: 4.7}, abs=0.25)


def has(test):
    return lambda deal: any(test(pattern) for pattern in patterns(deal.show.combinations))


@pytest.mark.parametrize(
    ("kind", "on_theme"),
    [
        ("short-fifteens", has(lambda p: p.kind == "fifteen" and len(p.parts[0].cards) == 2)),
        ("long-fifteens", has(lambda p: p.kind == "fifteen" and len(p.parts[0].cards) > 2)),
        ("pairs", has(lambda p: p.kind == "pair")),
        ("runs", has(lambda p: p.kind == "run")),
        ("multiple-runs", has(lambda p: p.kind == "run" and len(p.parts) > 1)),
        ("flushes", has(lambda p: p.kind == "flush")),
        ("jacks", has(lambda p: p.kind == "nobs")),
        ("nineteens", lambda deal: deal.show.total == 0),
        ("big-hands", lambda deal: deal.show.total >= 16),
    ],
)
def test_a_theme_is_mostly_on_theme_but_never_gives_the_answer(kind, on_theme):
    deals = dealt(DealKind(kind), 400)
    assert 0.45 < mean(map(on_theme, deals)) < 0.87
    assert {deal.kind for deal in deals} == {kind}
    assert {deal.crib for deal in deals} == {True, False}
    assert len({frozenset(deal.cards) for deal in deals}) > 380


def test_multiple_runs_come_in_every_shape():
    names = {
        p.name for d in dealt(DealKind.MULTIPLE_RUNS, 100) for p in patterns(d.show.combinations)
    }
    assert names >= {"double run", "double run of four", "triple run", "double-double run"}
