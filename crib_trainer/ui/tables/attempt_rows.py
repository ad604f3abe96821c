"""A whole attempt, from any drill, on one line."""

from crib_trainer.drills.attempt import CHOICES, Attempt, Drill
from crib_trainer.drills.choose.choice import Grade
from crib_trainer.drills.choose.speech import TONES
from crib_trainer.drills.count.deal import Seat
from crib_trainer.drills.feedback import Tone
from crib_trainer.drills.peg.record import recorded_play
from crib_trainer.rules import parse_cards
from crib_trainer.ui.widgets.rows import Row

_CARDS_SHOWN = 5


def attempt_row(attempt: Attempt) -> Row:
    if attempt.drill in CHOICES:
        return _choice_row(attempt)
    if attempt.drill is Drill.GAME:
        outcome = attempt.answers[0]
        return Row(
            (), f"{outcome.kind.title()}, {attempt.claimed} to {attempt.actual}", outcome.given
        )
    title = f"{attempt.claimed} of {attempt.actual}"
    if attempt.claimed > attempt.actual:
        title = f"Said {attempt.claimed}"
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
    if attempt.drill is Drill.COUNT:
        return Row(parse_cards(attempt.cards), title, status, tone, last_apart=True)
    return Row(recorded_play(attempt).turns[-1].pile[-_CARDS_SHOWN:], title, status, tone)


def _choice_row(attempt: Attempt) -> Row:
    answer, loss = attempt.answers[0], attempt.loss
    status, tone = (
        ("hinted", Tone.HINT) if attempt.hints else (answer.kind, TONES[Grade(answer.kind)])
    )
    return Row(parse_cards(answer.given), f"{loss:.2f} behind" if loss else "Best", status, tone)
