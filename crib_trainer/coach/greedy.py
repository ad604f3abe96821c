"""Opponents that look no more than one card ahead."""

from collections.abc import Sequence
from random import Random

from crib_trainer.rules import Card
from crib_trainer.rules.cards import total_value
from crib_trainer.rules.pegs import pegs_for, playable, total_pegged


def greedy_card(legal: Sequence[Card], pile: tuple[Card, ...], rng: Random) -> Card:
    """Take the most points in sight, and otherwise any card."""
    return max(rng.sample(legal, len(legal)), key=lambda card: _points(*pile, card))


def careful_card(
    legal: Sequence[Card], pile: tuple[Card, ...], unseen: Sequence[Card], held: int, rng: Random
) -> Card:
    """Take points, less what an opponent holding `held` random cards would peg in reply."""

    def worth(card: Card) -> float:
        replies = playable(unseen, total_value((*pile, card)))
        risk = sum(_points(*pile, card, reply) for reply in replies) / len(unseen)
        return _points(*pile, card) - min(held, 2.5) * risk  # Only one of their cards can reply.

    return max(rng.sample(legal, len(legal)), key=worth)


def _points(*pile: Card) -> int:
    return total_pegged(pegs_for(pile))
