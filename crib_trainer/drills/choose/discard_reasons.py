"""One sentence on why one discard beats another."""

from collections import Counter

from crib_trainer.coach import DiscardOption
from crib_trainer.coach.starters import by_starter
from crib_trainer.coach.throws import crib_sign
from crib_trainer.drills.choose.choice import RIGHT_WITHIN
from crib_trainer.drills.skills import Skill
from crib_trainer.drills.words import listed, rank_word, ranks_in_a_row
from crib_trainer.rules.cards import JACK

_WORTH_A_WORD = 0.3


def _gains(better: DiscardOption, worse: DiscardOption, dealer: bool) -> dict[Skill, float]:
    crib = crib_sign(dealer) * (better.crib_points - worse.crib_points)
    return {
        Skill.KEEPING_POINTS: better.hand_points - worse.hand_points,
        Skill.OWN_CRIB if dealer else Skill.THEIR_CRIB: crib,
        Skill.KEEPING_PEGGERS: better.pegging_points - worse.pegging_points,
    }


def skill_lacked(better: DiscardOption, worse: DiscardOption, dealer: bool) -> Skill:
    gains = _gains(better, worse, dealer)
    return max(gains, key=lambda skill: gains[skill])


def thrown_name(option: DiscardOption) -> str:
    """With a suit, where the same rank is kept and a flush or nobs could hang on which goes."""
    suits = Counter(card.suit for card in (*option.discard, *option.hand))
    kept = {card.rank for card in option.hand}
    matters = [
        c for c in option.discard if c.rank in kept and (c.rank == JACK or max(suits.values()) > 3)
    ]
    if not matters:
        return ranks_in_a_row(option.discard)
    return listed(
        f"the {rank_word(c.rank)}" + f" of {c.suit.plural}" * (c in matters) for c in option.discard
    )


def _kept_name(option: DiscardOption) -> str:
    suit = option.hand[0].suit
    flush = all(card.suit is suit for card in option.hand)
    return ranks_in_a_row(option.hand) + f" in {suit.plural}" * flush


def compare(better: DiscardOption, worse: DiscardOption, dealer: bool) -> str:
    thrown, other = thrown_name(better), thrown_name(worse)
    kept, rival = _kept_name(better), _kept_name(worse)
    if thrown == other:
        return f"The suits make little difference in throwing {thrown}."
    if round(better.value - worse.value, 2) <= RIGHT_WITHIN:
        return f"There is little between throwing {thrown} and throwing {other}."
    gains = _gains(better, worse, dealer)
    cribs = better.crib_points, worse.crib_points
    main = {
        Skill.KEEPING_POINTS: f"Keeping {kept} averages {better.hand_points:.1f} in hand, against "
        f"{worse.hand_points:.1f} for {rival}{_why_the_hand(better, worse)}",
        Skill.OWN_CRIB: f"Throwing {thrown} makes your crib {cribs[0]:.1f} on average, against "
        f"{cribs[1]:.1f} for {other}",
        Skill.THEIR_CRIB: f"Throwing {thrown} holds their crib to {cribs[0]:.1f} on average, "
        f"against {cribs[1]:.1f} for {other}",
        Skill.KEEPING_PEGGERS: f"Keeping {kept} does {gains[Skill.KEEPING_PEGGERS]:.1f} better "
        f"in the play than {rival}",
    }[skill_lacked(better, worse, dealer)]
    where = dict(zip(gains, ("in hand", "in the crib", "in the play"), strict=True))
    least, second, most = sorted(gains, key=lambda skill: gains[skill])
    if gains[second] >= _WORTH_A_WORD or gains[most] + gains[least] < RIGHT_WITHIN:
        cost = f", for {-gains[least]:.1f} lost {where[least]}" * (gains[least] <= -_WORTH_A_WORD)
        return f"{main}, and it gains {gains[second]:.1f} {where[second]} too{cost}."
    if gains[least] <= -_WORTH_A_WORD:
        return f"{main}, which outweighs the {-gains[least]:.1f} that it loses {where[least]}."
    return f"{main}."


def _why_the_hand(better: DiscardOption, worse: DiscardOption) -> str:
    scores = [[*by_starter(option.hand, option.discard).values()] for option in (better, worse)]
    sure, less_sure = map(min, scores)
    helped, less_helped = (sum(score > min(totals) for score in totals) for totals in scores)
    if sure > less_sure:
        return f" (it is sure of {sure}, not {less_sure})"
    return f" ({helped} starters help it, not {less_helped})" if helped > less_helped + 3 else ""
