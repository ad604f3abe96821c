"""The easy opponent."""

from collections.abc import Sequence
from random import Random

from crib_trainer.rules import Card
from crib_trainer.rules.pegs import pegs_for, total_pegged


def greedy_card(legal: Sequence[Card], pile: tuple[Card, ...], rng: Random) -> Card:
    """Take the most points in sight, and otherwise any card."""
    return max(
        rng.sample(legal, len(legal)), key=lambda card: total_pegged(pegs_for((*pile, card)))
    )
