"""How rare a total is, and whether a player's cards differ from random ones, in plain words."""

from crib_trainer.coach.odds import Figures, Totals, chance_of_such_a_gap, every_deal
from crib_trainer.drills.words import counted, plural

ENOUGH_TO_TELL = 30
_UNLIKELY = 0.05


def rarity(total: int, crib: bool) -> str:
    fair, noun = every_deal(crib), "crib" if crib else "hand"
    exactly = (
        f"About 1 random {noun} in {fair.total() / fair[total]:,.0f} scores {total or 'nothing'}"
    )
    better = sum(times for score, times in fair.items() if score > total) / fair.total()
    if not better:
        return f"{exactly}, and none scores more."
    some = f"{better:.0%} score" if better > 0.1 else f"1 in {1 / better:,.0f} scores"
    return f"{exactly}, and {some} more."


def verdict(own: Totals, crib: bool) -> str:
    noun, hands = "crib" if crib else "hand", sum(own.values())
    if hands < ENOUGH_TO_TELL:
        so_far = (
            f"{counted(hands, noun)} from finished games" if hands else f"no {plural(noun)} yet"
        )
        return f"Too few to tell: you have {so_far}, and it takes {ENOUGH_TO_TELL}."
    mine, fair = Figures.of(own), Figures.of(every_deal(crib))
    chance, yours = chance_of_such_a_gap(own, crib), f"Your {counted(hands, noun)}"
    means = f"{mine.mean:.1f} on average, against {fair.mean:.1f}"
    if chance >= _UNLIKELY:
        return (
            f"{yours} look like random ones: {means}. "
            f"Luck alone gives such a difference about {100 * chance:.0f} times in 100."
        )
    if abs(mine.mean - fair.mean) < 2 * fair.deviation / hands**0.5:
        return f"{yours} are spread differently from random ones, but score much the same: {means}."
    if mine.mean < fair.mean:
        return f"{yours} score less than random ones: {means}. That is more than luck usually does."
    why = "Your discards will have helped." if crib else "So they should: you keep the best of six."
    return f"{yours} score more than random ones: {means}. {why}"
