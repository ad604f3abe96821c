"""One sentence on what to do next, from a player's standing."""

from collections.abc import Collection
from typing import NamedTuple

from crib_trainer.drills.diagnosis import Diagnosis
from crib_trainer.drills.skills import WORDING, Skill

_SHARES = {
    1 / 6: "one in six",
    1 / 5: "a fifth",
    1 / 4: "a quarter",
    1 / 3: "a third",
    1 / 2: "half",
    2 / 3: "two thirds",
    3 / 4: "three quarters",
    0.95: "nearly all",
}
ENOUGH_TO_TELL = 10
_STARTER_GAP = 0.12


class Advice(NamedTuple):
    headline: str
    detail: str
    action: str


def advise(diagnosis: Diagnosis, skills: Collection[Skill], answered: int, noun: str) -> Advice:
    """Whatever it says, its action is to practise weak spots: that deal also probes the unknown."""
    if weak := diagnosis.weak_spot(skills):
        rate = diagnosis[weak].miss_rate
        share = _SHARES[min(_SHARES, key=lambda share: abs(share - rate))]
        detail = _starter_remark(diagnosis) if Skill.NOBS in skills else ""
        detail = detail or f"A few {noun}s chosen for that will mend it."
        return Advice(WORDING[weak].weakness.format(share), detail, "Practise this")
    if not answered:
        detail = "This page will show what you miss, and how you improve."
        return Advice(f"Try a few {noun}s to find your weak spots.", detail, "Start")
    tested = max(diagnosis[skill].hands for skill in skills)
    if tested < ENOUGH_TO_TELL:
        detail = "It is too soon to tell."
        if tested < answered / 2:
            detail = "Only answers given in full, and without help, show what you miss."
        more = ENOUGH_TO_TELL - tested
        return Advice(
            f"Answer {more} more {noun}{'s' * (more > 1)} to find your weak spots.",
            detail,
            "Carry on",
        )
    detail = f"Keep it that way with {noun}s of the kinds that you have seen least."
    return Advice("You have no weak spot at present.", detail, "Test me")


def _starter_remark(diagnosis: Diagnosis) -> str:
    on_starter, held = diagnosis[Skill.WITH_STARTER], diagnosis[Skill.WITHOUT_STARTER]
    if on_starter.weak and on_starter.risk > 2 * held.risk + _STARTER_GAP:
        return "Most of what you miss uses the starter: treat it as your fifth card."
    return ""
