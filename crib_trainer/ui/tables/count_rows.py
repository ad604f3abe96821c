"""A counted hand as rows."""

from crib_trainer.drills.attempt import Attempt
from crib_trainer.drills.count.claims import Claim
from crib_trainer.drills.count.counting import Counting, Level
from crib_trainer.drills.count.deal import Seat
from crib_trainer.drills.feedback import Tone
from crib_trainer.drills.words import capital
from crib_trainer.rules import Combination, parse_cards
from crib_trainer.ui.widgets.rows import Row


def claim_row(claim: Claim) -> Row:
    name = capital(claim.name)
    if claim.fault:
        return Row(claim.cards, name, "wrong", Tone.WRONG, "0", claim.reason)
    return Row(claim.cards, name, "claimed", Tone.RIGHT, str(claim.points))


def breakdown_rows(state: Counting) -> list[Row]:
    """Every combination, then the wrong claims."""
    missed = state.missed

    def row(part: Combination) -> Row:
        status, tone = ("missed", Tone.WRONG) if part in missed else ("claimed", Tone.RIGHT)
        if state.level is Level.TOTAL:
            status, tone = "", Tone.PLAIN
        return Row(part.cards, capital(part.kind), status, tone, str(part.points))

    return [*map(row, state.deal.show.combinations), *map(claim_row, state.wrong_claims)]


def attempt_row(attempt: Attempt) -> Row:
    """A whole hand on one line."""
    title = f"{attempt.claimed} of {attempt.actual}"
    if attempt.claimed > attempt.actual:
        title = f"{attempt.claimed}, not {attempt.actual}"
    if attempt.seat == Seat.CRIB:
        title = f"Crib: {title}"
    if attempt.clean:
        status, tone = "clean", Tone.RIGHT
    elif attempt.claimed != attempt.actual:
        status, tone = "missed" if attempt.claimed < attempt.actual else "too many", Tone.WRONG
    elif any(answer.fault for answer in attempt.answers):
        status, tone = "wrong claim", Tone.WRONG
    else:
        status, tone = "hinted", Tone.HINT
    return Row(parse_cards(attempt.cards), title, status, tone, last_apart=True)
