"""What the teacher says of a choice."""

from crib_trainer.drills.choose.choice import Choosing, Grade, Option
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.words import capital, rank_word, ranks_in_a_row

TONES = {Grade.RIGHT: Tone.RIGHT, Grade.CLOSE: Tone.HINT, Grade.MISTAKE: Tone.WRONG}


def name(option: Option) -> str:
    if len(option.cards) == 1:
        return f"the {rank_word(option.cards[0].rank)}"
    return f"throwing {ranks_in_a_row(option.cards)}"


def headline(state: Choosing) -> str:
    best = state.options[0]
    better = "the other suit" if name(best) == name(state.mine) else name(best)
    if not state.loss:
        return f"Right: {name(state.mine)} is best{', with a hint' * state.hinted}."
    if state.grade is Grade.RIGHT:
        return f"Right: {name(state.mine)} is as good as any."
    margin = f"{better} averages {state.loss:.2f} more."
    return f"Close: {margin}" if state.grade is Grade.CLOSE else capital(margin)


def verdict(state: Choosing) -> Feedback:
    return Feedback(TONES[state.grade], headline(state), state.reason(state.mine))


def about(state: Choosing, option: Option) -> Feedback:
    """Of any option, once the choice has been made."""
    if option == state.mine:
        return verdict(state)
    behind = state.behind(option)
    standing = f"is {behind:.2f} behind the best" if behind else "is best"
    return Feedback(Tone.PLAIN, f"{capital(name(option))} {standing}.", state.reason(option))


def hint(state: Choosing) -> Feedback:
    best = state.options[0]
    return Feedback(Tone.HINT, f"Try {name(best)}.", state.reason(best), best.cards)
