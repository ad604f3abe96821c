"""Whole cards from loosely typed ones, adding no score that was not asked for."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from crib_trainer.drills.words import listed, rank_plural, rank_word
from crib_trainer.rules import Card, IllegalCardsError, Suit
from crib_trainer.rules.cards import JACK, KING, QUEEN, require_distinct
from crib_trainer.rules.notation import Typed, parse_loosely
from crib_trainer.rules.pegs import is_run
from crib_trainer.rules.sequence import CARDS_IN_A_PLAY
from crib_trainer.rules.spoken import number_word

_SUITS = list(Suit)


class Assumed(NamedTuple):
    cards: tuple[Card, ...]
    remark: str


def assume(text: str, as_play: bool = False) -> Assumed:
    typed = parse_loosely(text)
    if len(typed) > CARDS_IN_A_PLAY:
        raise IllegalCardsError(f"That is {len(typed)} cards. The most is eight, for a whole play.")
    for rank, alike in Counter(card.rank for card in typed if card.rank).items():
        if alike > 4:
            raise IllegalCardsError(
                f"That is {number_word(alike)} {rank_plural(rank)}; a deck has four."
            )
    require_distinct(Card(rank, suit) for rank, suit in typed if rank and suit)
    as_play = as_play or len(typed) > 6
    ranks = _ranks(typed, as_play)
    cards = _suited(ranks, [card.suit for card in typed], as_play)
    tens = [rank_word(rank) for rank, card in zip(ranks, typed, strict=True) if not card.rank]
    remarks = [f"X is taken as {listed(tens)}."] if tens else []
    if not as_play and not all(card.suit for card in typed):
        adds = (
            "as little as they can"
            if _suits_score(cards)
            else "no flush" + " or nobs" * (len(cards) == 5)
        )
        remarks.append(f"Suits are chosen to add {adds}.")
    return Assumed(cards, " ".join(remarks))


def _ranks(typed: Sequence[Typed], as_play: bool) -> list[int]:
    """Each X becomes the ten-card that makes the fewest pairs and runs."""
    ranks = [card.rank or 0 for card in typed]
    for place, (known, suit) in enumerate(typed):
        if not known:
            taken = [
                rank
                for rank, other in zip(ranks, typed, strict=True)
                if suit and other.suit == suit
            ]
            free = [r for r in (KING, 10, QUEEN, JACK) if ranks.count(r) < 4 and r not in taken]
            if not free:
                raise IllegalCardsError("That is more ten-cards of one suit than a deck has.")
            trials = {r: [*ranks[:place], r, *ranks[place + 1 :]] for r in free}
            ranks = trials[min(free, key=lambda rank: _pairs_and_runs(trials[rank], as_play))]
    return ranks


def _pairs_and_runs(ranks: list[int], in_order: bool) -> int:
    cards = [Card(rank, Suit.CLUBS) for rank in ranks]
    groups: list[Sequence[Card]] = [*combinations(cards, 2), *combinations(cards, 3)]
    if in_order:
        groups = [cards[start:end] for start, end in combinations(range(len(cards) + 1), 2)]
    known = (group for group in groups if len(group) > 1 and all(card.rank for card in group))
    return sum(len(group) for group in known if len(set(group)) == 1 or is_run(group))


def _suited(ranks: list[int], suits: list[Suit | None], as_play: bool) -> tuple[Card, ...]:
    in_rotation = (_SUITS[place % 4 :] + _SUITS[: place % 4] for place in range(len(ranks)))
    choices = [
        [suit] if suit else any_suit for suit, any_suit in zip(suits, in_rotation, strict=True)
    ]
    best: tuple[Card, ...] = ()
    least = 99
    for chosen in product(*choices):
        cards = tuple(map(Card, ranks, chosen))
        if len(set(cards)) == len(cards) and (score := _suits_score(cards)) < least:
            best, least = cards, score
            if as_play or not score:
                break
    return best


def _suits_score(cards: tuple[Card, ...]) -> int:
    held = cards[:4] if len(cards) == 5 else cards
    nobs = len(cards) == 5 and Card(JACK, cards[4].suit) in held
    flush = max(Counter(card.suit for card in held).values(), default=0) >= 4
    return nobs + flush * (4 + (len({card.suit for card in cards}) == 1))
