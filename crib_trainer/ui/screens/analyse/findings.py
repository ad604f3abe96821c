"""What there is to say of some cards, for the screen and for the clipboard."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from crib_trainer.coach.starters import by_starter
from crib_trainer.drills.analyse.assumptions import assume
from crib_trainer.drills.analyse.luck import rarity
from crib_trainer.drills.choose.discard_reasons import thrown_name
from crib_trainer.drills.choose.discarding import Discarding
from crib_trainer.drills.count.counting import Counting, Level
from crib_trainer.drills.count.deal import Deal, Seat
from crib_trainer.drills.count.verdict import near_miss
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.peg import speech
from crib_trainer.drills.words import counted, listed, quoted_count, rank_word
from crib_trainer.rules import (
    Card,
    IllegalCardsError,
    Side,
    Suit,
    UnreadableCardsError,
)
from crib_trainer.rules.cards import RANKS, rank_label, total_value
from crib_trainer.rules.notation import format_cards
from crib_trainer.rules.pegs import LIMIT, total_pegged
from crib_trainer.rules.sequence import CARDS_IN_A_PLAY, Laid, score_sequence
from crib_trainer.ui.tables.count_rows import breakdown_rows
from crib_trainer.ui.tables.discard_rows import DISCARD_HEADINGS, discard_row
from crib_trainer.ui.widgets.rows import Row


class Reading(Enum):
    HAND = auto()  # Six cards are then pone's.
    CRIB = auto()  # And the dealer's.
    PLAY = auto()


class Findings(NamedTuple):
    said: Feedback
    cards: tuple[Card, ...] = ()
    title: str = ""
    rows: Sequence[Row] = ()
    headings: Sequence[str] = ()
    total: str = ""
    spoken: str = ""

    @property
    def text(self) -> str:
        shown = self.cards[:4] if self.total else self.cards
        cards = format_cards(shown) + "".join(
            f", starter {card}" for card in self.cards[len(shown) :]
        )
        lines = [
            cards,
            self.said.headline,
            self.said.detail,
            *map(self._line, self.rows),
            self.spoken,
        ]
        return "\n".join(filter(None, lines))

    def _line(self, row: Row) -> str:
        figures = (
            f"{name} {figure}" for name, figure in zip(self.headings, row.figures, strict=True)
        )
        what = " ".join(filter(None, [row.title, format_cards(row.cards)]))
        return f"{what}: {', '.join(figures) or row.points}{f' {row.note}' * bool(row.note)}"


def analyse(text: str, reading: Reading) -> Findings:
    cards: tuple[Card, ...] = ()
    try:
        cards, assumed = assume(text, reading is Reading.PLAY)
        found = _analyse(cards, reading)
    except (UnreadableCardsError, IllegalCardsError) as error:
        return Findings(Feedback(Tone.WRONG, str(error)), cards)
    detail = " ".join(filter(None, [found.said.detail, assumed * bool(found.rows)]))
    return found._replace(cards=cards, said=found.said._replace(detail=detail))


def _analyse(cards: tuple[Card, ...], reading: Reading) -> Findings:
    if not cards:
        how = "Ranks alone will do, as in 6778 8 or 555J. X is any ten-card."
        return Findings(Feedback(Tone.PLAIN, "Type, paste or pick some cards.", how))
    if reading is Reading.PLAY or len(cards) > 6:
        return _play(cards)
    if len(cards) < 4:
        more = f"{counted(4 - len(cards), 'more card')} for a hand."
        return Findings(Feedback(Tone.PLAIN, more, "Or choose “The play”, to see what these peg."))
    return {4: _starters, 5: _show, 6: _discards}[len(cards)](cards, reading is Reading.CRIB)


def _show(cards: tuple[Card, ...], crib: bool) -> Findings:
    deal = Deal.of(cards, Seat.CRIB if crib else Seat.HAND)
    total = deal.show.total
    detail = f"{rarity(total, crib)} {near_miss(deal)}".strip()
    return Findings(
        Feedback(Tone.PLAIN, f"This {deal.seat} scores {total or 'nothing'}.", detail),
        title="Breakdown",
        rows=[replace(row, lifts=row.cards) for row in breakdown_rows(Counting(deal, Level.TOTAL))],
        total=str(total),
        spoken=quoted_count(deal.show.combinations),
    )


def _starters(cards: tuple[Card, ...], crib: bool) -> Findings:
    scores = by_starter(cards, crib=crib)
    least, most = min(scores.values()), max(scores.values())
    best = [card for card in scores if scores[card] == most]
    ranks = listed(dict.fromkeys(card.label for card in best), "or")
    whole_ranks = all(card in best for card in scores if card.rank in {c.rank for c in best})
    starter = (
        f"the {best[0].name}"
        if len(best) == 1
        else ranks + " of the right suit" * (not whole_ranks)
    )
    rows = [
        Row(
            (),
            rank_label(rank),
            figures=figures,
            totals=tuple(n for n, f in enumerate(figures) if f == str(most)),
        )
        for rank in RANKS
        for figures in [tuple(str(scores.get(Card(rank, suit), "–")) for suit in Suit)]
    ]
    spread = f"from {least} to {most}" if least < most else str(most)
    seat = Seat.CRIB if crib else Seat.HAND
    headline = f"This {seat} scores {spread}, and averages {fmean(scores.values()):.1f}."
    said = Feedback(Tone.PLAIN, headline, f"The best starter is {starter}." * (least < most))
    return Findings(said, (), "With each starter", rows, [suit.plural for suit in Suit])


def _discards(cards: tuple[Card, ...], dealer: bool) -> Findings:
    asked = Discarding(me=Side(dealer), six=cards)
    best = asked.options[0]
    headline = f"Throw {thrown_name(asked.table[best])} to {'your' if dealer else 'their'} crib."
    rows = [replace(discard_row(row, dealer), lifts=row.discard) for row in asked.table.values()]
    said = Feedback(Tone.PLAIN, headline, asked.reason(best))
    return Findings(said, (), "Average points", rows, DISCARD_HEADINGS)


def _play(cards: tuple[Card, ...]) -> Findings:
    laid = score_sequence(cards)
    last, count = laid[-1], total_value(laid[-1].pile)
    pegs = total_pegged(last.pegs) or "nothing"
    headline = f"In the play, the final {rank_word(cards[-1].rank)} pegs {pegs}."
    may_be_go = len(cards) < CARDS_IN_A_PLAY and LIMIT - 10 < count < LIMIT
    detail = [speech.why(last.pile), "If nobody can follow it, add 1 for the go." * may_be_go]
    said = Feedback(Tone.PLAIN, headline, " ".join(filter(None, detail)))
    return Findings(said, (), "Card by card", [*map(_card_row, laid)])


def _card_row(laid: Laid) -> Row:
    count, card = total_value(laid.pile), laid.pile[-1:]
    note = [speech.spoken_call(count, laid.pegs) * bool(laid.pegs), speech.why(laid.pile)]
    lifts = tuple(card for peg in laid.pegs for card in peg.cards) or card
    points = str(total_pegged(laid.pegs))
    return Row(card, f"To {count}", points=points, note=" ".join(filter(None, note)), lifts=lifts)
