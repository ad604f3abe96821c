"""Judge one claim: what it earns, or why it earns nothing."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crib_trainer.drills.count.deal import Deal
from crib_trainer.drills.count.faults import Fault, explain
from crib_trainer.drills.words import ranks_in_a_row
from crib_trainer.rules import Card, Combination, Kind
from crib_trainer.rules.combinations import total_points
from crib_trainer.rules.shorthand import combination_name, pattern_name


class Claim(NamedTuple):
    """A judged claim. `covers` is all that it names; `credited` is the part that was new."""

    kind: Kind
    cards: tuple[Card, ...]
    covers: tuple[Combination, ...] = ()
    credited: tuple[Combination, ...] = ()
    fault: Fault | None = None
    reason: str = ""
    seconds: float = 0

    @property
    def points(self) -> int:
        return total_points(self.credited)

    @property
    def name(self) -> str:
        if self.fault:
            return self.kind.value
        return pattern_name(self.kind, self.cards) or combination_name(self.covers[0])


class Reminder(NamedTuple):
    """Not a claim at all, so neither credited nor held against the player."""

    text: str


def judge(
    deal: Deal, earlier: Sequence[Claim], kind: Kind, picked: Iterable[Card]
) -> Claim | Reminder:
    cards = tuple(sorted(set(picked)))
    if not cards:
        return Reminder("Pick the cards first, then name what they make.")
    covers = _covered(deal, kind, cards)
    if not covers:
        fault, reason = explain(deal, kind, cards)
        return Claim(kind, cards, fault=fault, reason=reason)
    counted = {part for claim in earlier for part in claim.credited}
    new = tuple(part for part in covers if part not in counted)
    if new:
        return Claim(kind, cards, covers, new)
    if kind is Kind.PAIR and not any(claim.covers == covers for claim in earlier):
        for claim in earlier:
            if len(claim.covers) > 1 and not set(covers).isdisjoint(claim.credited):
                return Reminder(f"Your claim of the {claim.name} took care of that.")
    reason = f"{ranks_in_a_row(cards)} is already counted."
    if kind in (Kind.FLUSH, Kind.NOBS):
        reason = "That is already counted."
    return Claim(kind, cards, covers, fault=Fault.COUNTED_TWICE, reason=reason)


def _covered(deal: Deal, kind: Kind, cards: tuple[Card, ...]) -> tuple[Combination, ...]:
    """The combinations that naming `kind` on exactly these cards stands for."""
    everything = deal.show.combinations
    if kind is Kind.NOBS:
        cards = tuple(card for card in cards if card != deal.starter)
    if pattern_name(kind, cards):
        within = [
            part
            for part in everything
            if part.kind in (kind, Kind.PAIR) and set(part.cards).issubset(cards)
        ]
        return tuple(within) if any(part.kind is kind for part in within) else ()
    return tuple(part for part in everything if part.kind is kind and part.cards == cards)
