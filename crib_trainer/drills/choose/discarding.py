"""Which two of six cards to give to the crib."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from crib_trainer.coach import DiscardOption, rank_discards
from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.choose.choice import MISTAKE_FROM, Choosing, Option
from crib_trainer.drills.choose.discard_reasons import compare, skill_lacked, thrown_name
from crib_trainer.drills.disguise import in_other_suits
from crib_trainer.rules import Card, Side, format_cards, parse_cards


@dataclass(frozen=True, kw_only=True)
class Discarding(Choosing):
    drill = Drill.DISCARD

    six: tuple[Card, ...]
    starter: Card | None = None  # Shown afterward. It has no part in the grade.

    @property
    def dealer(self) -> bool:
        return self.me is Side.DEALER

    @cached_property
    def table(self) -> dict[Option, DiscardOption]:
        ranked = rank_discards(self.six, self.dealer)
        return {
            Option(row.discard, round(row.value, 2), skill_lacked(ranked[0], row, self.dealer)): row
            for row in ranked
        }

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(self.table)

    def named(self, option: Option) -> str:
        return f"throwing {thrown_name(self.table[option])}"

    def reason(self, option: Option) -> str:
        best = self.options[0]
        if option == best:
            option = next((o for o in self.options if self.behind(o) >= MISTAKE_FROM), best)
        return compare(self.table[best], self.table[option], self.dealer)

    def for_review(self, mistake: int, successes: int, rng: Random) -> Self:
        cards = in_other_suits([*rng.sample(self.six, 6), *filter(None, [self.starter])], rng)
        asked = super().for_review(mistake, successes, rng)
        return replace(asked, six=cards[:6], starter=self.starter and cards[6])

    def _as_text(self) -> tuple[str, str]:
        return format_cards(self.six), str(self.starter or "")

    @classmethod
    def replay(cls, attempt: Attempt) -> "Discarding":
        me, starter = Side[attempt.seat.upper()], next(iter(parse_cards(attempt.context)), None)
        return cls(me=me, six=parse_cards(attempt.cards), starter=starter).answered_as(attempt)
