"""What the teacher says of a finished hand: the result, a tip, and any near miss."""

from crib_trainer.drills.count.counting import Counting, Level
from crib_trainer.drills.count.deal import Deal
from crib_trainer.drills.count.themes import four_suited, holds_jack
from crib_trainer.drills.count.tips import tip_for_miss, tip_for_total, tip_for_wrong_claim
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.runs import round_the_corner
from crib_trainer.drills.words import counted
from crib_trainer.rules import Kind
from crib_trainer.rules.cards import JACK


def verdict(state: Counting) -> Feedback:
    also = f"You also made {counted(len(state.wrong_claims), 'wrong claim')}. "
    advice = also * bool(state.wrong_claims and state.missed) + tip(state)
    detail = "\n".join(filter(None, [advice, near_miss(state.deal)]))
    all_right = state.claimed == state.deal.show.total and not state.wrong_claims
    return Feedback(Tone.RIGHT if all_right else Tone.WRONG, headline(state), detail)


def headline(state: Counting) -> str:
    actual, claimed = state.deal.show.total, state.claimed
    if claimed != actual:
        taken = f"Muggins takes {abs(claimed - actual)}. " if state.pegged.muggins else ""
        if claimed > actual:
            return f"{taken}You said {claimed}, but it scores {actual or 'nothing'}."
        return f"{taken}You counted {claimed} of {actual}."
    found = f"You found all {actual}" if actual > 1 else "You found the one point"
    if not actual:
        found = "Nothing there"
    if state.wrong_claims:
        return f"{found}, but made {counted(len(state.wrong_claims), 'wrong claim')}."
    if state.hinted:
        return f"{found}, with a hint."
    if not actual:
        return "Right: nothing there. Players call that “nineteen”."
    if state.level is Level.TOTAL:
        return f"Right: {actual}. A clean hand."
    return f"{found}." if state.second_try else f"{found}. A clean hand."


def tip(state: Counting) -> str:
    if state.missed:
        return tip_for_miss(state.deal, state.missed, state.credited)
    if state.claimed != state.deal.show.total:
        return tip_for_total(state.deal, state.claimed)
    for claim in state.claims:
        if claim.fault:
            return tip_for_wrong_claim(claim.fault)
    return ""


def near_miss(deal: Deal) -> str:
    """A word on the likeliest thing that looks as if it scores, and does not."""
    kinds = {part.kind for part in deal.show.combinations}
    if Kind.FLUSH not in kinds:
        if four_suited(deal):
            suit = deal.hand[0].suit.plural
            return f"Four {suit} are no flush in the crib: the starter must match too."
        if sum(card.suit == deal.starter.suit for card in deal.hand) == 3:
            return f"Three {deal.starter.suit.plural} and the starter are no flush."
    if deal.starter.rank == JACK:
        return "A jack as starter is pegged at the cut, not here."
    if Kind.NOBS not in kinds and holds_jack(deal):
        return f"No nobs: that would take the jack of {deal.starter.suit.plural}."
    ranks = {card.rank for card in deal.cards}
    for corner in ({12, 13, 1}, {13, 1, 2}):
        if corner <= ranks:
            return f"Ace is low, so {round_the_corner(corner)} is no run."
    return ""
