"""What the teacher says of a choice."""

from crib_trainer.drills.choose.choice import Choosing, Grade, Option
from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.words import capital

TONES = {Grade.RIGHT: Tone.RIGHT, Grade.CLOSE: Tone.HINT, Grade.MISTAKE: Tone.WRONG}


def headline(state: Choosing) -> str:
    best = state.options[0]
    better = "the other suit" if state.named(best) == state.named(state.mine) else state.named(best)
    if not state.loss:
        return f"Right: {state.named(state.mine)} is best{', with a hint' * state.hinted}."
    if state.grade is Grade.RIGHT:
        return f"Right: {state.named(state.mine)} is as good as any."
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
    return Feedback(Tone.PLAIN, f"{capital(state.named(option))} {standing}.", state.reason(option))


def hint(state: Choosing) -> Feedback:
    best = state.options[0]
    return Feedback(Tone.HINT, f"Try {state.named(best)}.", state.reason(best), best.cards)
