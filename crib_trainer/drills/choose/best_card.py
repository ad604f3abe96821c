"""Which card to lay. The coach's findings are stored with the answer, so review needs no tables."""

from dataclasses import dataclass
from functools import lru_cache

from crib_trainer.coach.plays import read_play
from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.choose.choice import MISTAKE_FROM, Choosing, Option
from crib_trainer.drills.peg.record import hands_text, recorded_play
from crib_trainer.drills.skills import Skill
from crib_trainer.drills.words import rank_word
from crib_trainer.rules import Card, Play, Side, format_cards, parse_cards


@dataclass(frozen=True, kw_only=True)
class BestCard(Choosing):
    drill = Drill.BEST_CARD

    play: Play
    seen: tuple[Card, ...]  # The starter, then the player's discards.
    reasoned: tuple[tuple[Option, str], ...]

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(option for option, _ in self.reasoned)

    def named(self, option: Option) -> str:
        return f"the {rank_word(option.cards[0].rank)}"

    def reason(self, option: Option) -> str:
        return dict(self.reasoned)[option]

    def _as_text(self) -> tuple[str, str]:
        findings = (f"{o.cards[0]} {o.value} {o.skill} {reason}" for o, reason in self.reasoned)
        context = " | ".join([hands_text(self.play), format_cards(self.seen), *findings])
        return format_cards(self.play.played), context

    @classmethod
    def replay(cls, attempt: Attempt) -> "BestCard":
        _, _, seen, *findings = attempt.context.split(" | ")
        reasoned = tuple(
            (Option(parse_cards(card), float(value), Skill(skill)), reason)
            for card, value, skill, reason in (finding.split(" ", 3) for finding in findings)
        )
        me, play = Side[attempt.seat.upper()], recorded_play(attempt)
        asked = cls(me=me, play=play, seen=parse_cards(seen), reasoned=reasoned)
        return asked.answered_as(attempt)


def has_choice(play: Play) -> bool:
    return len({card.rank for card in play.legal}) > 1


@lru_cache(maxsize=128)
def ask_coach(play: Play, seen: tuple[Card, ...]) -> BestCard:
    """For the player on turn, from what that seat can see. It loads the tables."""
    from crib_trainer.coach.pegging.outlook import outlooks
    from crib_trainer.drills.choose.card_reasons import compare

    me = play.on_turn
    assert me is not None
    reading = read_play(play.dealt[me], play.played, me is Side.DEALER, seen)
    best, *others = outlooks(reading)
    clearly_worse = (o for o in others if best.value - o.value >= MISTAKE_FROM)
    rival = next(clearly_worse, others[-1] if others else best)
    reasoned = []
    for outlook in (best, *others):
        alike = outlook.card.rank == best.card.rank
        skill, reason = compare(reading, best, rival if alike else outlook)
        reasoned.append((Option((outlook.card,), round(outlook.value, 2) + 0.0, skill), reason))
    return BestCard(me=me, play=play, seen=seen, reasoned=tuple(reasoned))


def graded_cards(play: Play, me: Side, seen: tuple[Card, ...]) -> dict[Card, BestCard]:
    """Each card that a player chose in a play, where there was a choice."""
    graded, so_far = {}, Play.start(*play.dealt)
    for turn in play.turns:
        if turn.player is me and has_choice(so_far):
            graded[turn.card] = ask_coach(so_far, seen).choose((turn.card,))
        so_far = so_far.lay(turn.card)
    return graded
