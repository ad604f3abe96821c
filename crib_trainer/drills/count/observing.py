"""Which skills a hand calls for, and how a player did at each."""

from collections import Counter, defaultdict
from statistics import fmean

from crib_trainer.drills.count.claims import Claim
from crib_trainer.drills.count.deal import Deal
from crib_trainer.drills.count.faults import Fault
from crib_trainer.drills.count.themes import four_suited, holds_jack
from crib_trainer.drills.skills import Observation, Observations, Skill
from crib_trainer.rules import Combination, Kind
from crib_trainer.rules.cards import JACK
from crib_trainer.rules.shorthand import patterns

_FIFTEENS = {2: Skill.TWO_CARD_FIFTEEN, 3: Skill.THREE_CARD_FIFTEEN}
_ALONE = {
    Kind.PAIR: Skill.PAIR,
    Kind.RUN: Skill.RUN,
    Kind.FLUSH: Skill.FLUSH,
    Kind.NOBS: Skill.NOBS,
}
_GROUPED = {Kind.PAIR: Skill.PAIR_ROYAL, Kind.RUN: Skill.MULTIPLE_RUN}
_FAULT_SKILLS = {
    Fault.BAD_SUM: Skill.BAD_SUM,
    Fault.COUNTED_TWICE: Skill.COUNTED_TWICE,
    Fault.SHORT_RUN: Skill.SHORT_RUN,
    Fault.SHORT_FLUSH: Skill.SHORT_RUN,
    Fault.CRIB_FLUSH: Skill.CRIB_FLUSH,
    Fault.WRONG_JACK: Skill.WRONG_JACK,
    Fault.NOT_A_PAIR: Skill.LOOK_ALIKE,
    Fault.NOT_A_RUN: Skill.LOOK_ALIKE,
    Fault.NOT_A_FLUSH: Skill.LOOK_ALIKE,
}


def skills_to_find(deal: Deal) -> dict[Combination, Skill]:
    """The pairs inside a double run belong to the double run."""
    skills = {}
    for pattern in patterns(deal.show.combinations):
        for part in pattern.parts:
            if part.kind is Kind.FIFTEEN:
                skills[part] = _FIFTEENS.get(len(part.cards), Skill.LONG_FIFTEEN)
            else:
                skills[part] = (_GROUPED if len(pattern.parts) > 1 else _ALONE)[pattern.kind]
    return skills


def traps(deal: Deal) -> set[Skill]:
    """The wrong claims that these cards leave room for."""
    sizes = {part.kind: len(part.cards) for part in deal.show.combinations}
    jack_about = holds_jack(deal) or deal.starter.rank == JACK
    open_to = {
        Skill.BAD_SUM: True,
        Skill.LOOK_ALIKE: True,
        Skill.COUNTED_TWICE: bool(sizes),
        Skill.SHORT_RUN: sizes.get(Kind.RUN, 0) > 3 or sizes.get(Kind.FLUSH) == 5,
        Skill.CRIB_FLUSH: four_suited(deal) and Kind.FLUSH not in sizes,
        Skill.WRONG_JACK: jack_about and Kind.NOBS not in sizes,
    }
    return {skill for skill, possible in open_to.items() if possible}


def skills_in(deal: Deal) -> set[Skill]:
    return {*skills_to_find(deal).values(), *traps(deal)}


def observe(deal: Deal, claims: tuple[Claim, ...], missed: tuple[Combination, ...]) -> Observations:
    skill_of = skills_to_find(deal)
    chances: Counter[Skill] = Counter()
    misses: Counter[Skill] = Counter()
    for part, skill in skill_of.items():
        on_starter = deal.starter in part.cards or part.kind is Kind.NOBS
        both = (skill, Skill.WITH_STARTER if on_starter else Skill.WITHOUT_STARTER)
        chances.update(both)
        misses.update(both if part in missed else ())

    fallen_for = {_FAULT_SKILLS[claim.fault] for claim in claims if claim.fault}
    chances.update(traps(deal) | fallen_for)
    misses.update(fallen_for)

    seconds: defaultdict[Skill, list[float]] = defaultdict(list)
    previous = 0.0
    for claim in claims:
        for skill in {skill_of[part] for part in claim.credited}:
            seconds[skill].append(claim.seconds - previous)
        previous = claim.seconds
    return {
        skill: Observation(count, misses[skill], fmean(seconds[skill]) if seconds[skill] else None)
        for skill, count in chances.items()
    }
