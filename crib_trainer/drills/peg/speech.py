"""What the teacher says while a card is called, and after."""

from collections.abc import Sequence

from crib_trainer.drills.feedback import Feedback, Tone
from crib_trainer.drills.peg.calling import Calling, Scope
from crib_trainer.drills.peg.calls import as_laid, peg_name, why_no_run, why_not
from crib_trainer.drills.peg.features import broken_run, near_run, skill_for, traps
from crib_trainer.drills.skills import Skill
from crib_trainer.drills.words import capital, counted, listed, rank_word, ranks_in_a_row
from crib_trainer.rules import Card
from crib_trainer.rules.pegs import LIMIT, SUMS, Peg, PegKind, pegs_for, total_pegged
from crib_trainer.rules.spoken import number_word

_TIPS = {
    Skill.PEG_FIFTEEN: "Say the count aloud with every card, and listen for fifteen.",
    Skill.PEG_THIRTY_ONE: "Exactly thirty-one pegs 2.",
    Skill.PEG_PAIR: "With every card, glance at the one laid just before it.",
    Skill.PEG_ROYAL: "The third of a rank in a row pegs 6, and the fourth pegs 12.",
    Skill.PEG_RUN: "After every card, look back at the last three.",
    Skill.JUMBLED_RUN: "A run may come in any order: sort the last few cards in your head.",
    Skill.PEG_GO: "When nobody can lay another card, the last one laid pegs 1.",
}


def spoken_call(count: int, pegs: Sequence[Peg]) -> str:
    """As at the table: "fifteen two, and a run of three is five"."""
    phrases, total = [number_word(count)], 0
    for peg in pegs:
        total += peg.points
        if peg.kind in SUMS.values():
            phrases[0] += " two" if peg.kind is PegKind.FIFTEEN else " for two"
        else:
            name = (
                "the last card"
                if peg.kind is PegKind.LAST_CARD
                else f"a {peg_name(peg.kind, peg.points)}"
            )
            phrases.append(f"{'and ' * (peg is pegs[-1])}{name} is {number_word(total)}")
    return f"“{capital(', '.join(phrases))}.”"


def peg_names(pegs: Sequence[Peg]) -> str:
    return listed(peg_name(peg.kind, peg.points) for peg in pegs)


def opening(state: Calling) -> Feedback:
    card = rank_word(state.turn.card.rank)
    if state.asks_count:
        return Feedback(Tone.PLAIN, f"You lay the {card}. What is the count?", "Type or click it.")
    if state.scope is Scope.MUGGINS:
        return Feedback(
            Tone.PLAIN, "Muggins! What did it leave out?", "A false call gives those points away."
        )
    if state.miscounted:
        return Feedback(Tone.WRONG, _miscount(state), f"What does your {card} peg?")
    return Feedback(Tone.PLAIN, f"What does your {card} peg?", "If nothing, press “That’s all”.")


def after_call(state: Calling) -> Feedback:
    if state.reminder:
        return Feedback(Tone.PLAIN, state.reminder)
    call = state.calls[-1]
    if call.peg is None:
        return Feedback(Tone.WRONG, call.reason)
    return Feedback(Tone.RIGHT, f"{capital(call.name)} for {call.peg.points}.", "Anything more?")


def after_hint(state: Calling) -> Feedback:
    about = next(iter(state.missed), None)
    if about is None:
        return Feedback(Tone.HINT, "There is nothing more to peg.")
    if state.hinted.count(about) > 1:
        return Feedback(Tone.HINT, f"{capital(peg_names([about]))}.", cards=about.cards)
    look = "the last few cards"
    if about.kind in SUMS.values():
        look = "the count"
    elif skill_for(about) is Skill.PEG_GO:
        look = "what each player holds"
    return Feedback(Tone.HINT, f"Look at {look}.", "Ask again to see the answer.")


def verdict(state: Calling) -> Feedback:
    right = not (state.missed or state.wrong_calls or state.miscounted)
    remarks = [_run_in_order(state.due), _tip(state), near_miss(state)]
    detail = "\n".join(list(dict.fromkeys(filter(None, remarks)))[:2])
    return Feedback(Tone.RIGHT if right else Tone.WRONG, headline(state), detail)


def headline(state: Calling) -> str:
    due, found = total_pegged(state.due), total_pegged(state.credited)
    if state.scope is Scope.MUGGINS:
        results = [
            f"you peg {found}" * bool(found),
            f"the computer keeps {due - found} that it did not call" * bool(state.forfeit),
            f"{due - found} that it did not call went unclaimed" * (due - found > state.forfeit),
            f"a false call gives it {state.penalty}" * bool(state.penalty),
        ]
        return (
            f"{capital(listed(filter(None, results)))}."
            if any(results)
            else "Nothing was left out."
        )
    if state.missed:
        taken = f"Muggins takes {due - found}. " if state.forfeit else ""
        return f"{taken}You missed the {peg_names(state.missed)}."
    result = f"It pegs {due or 'nothing'}"
    if state.wrong_calls:
        return f"{result}, but you made {counted(len(state.wrong_calls), 'wrong call')}."
    if state.miscounted:
        return f"{result}. {_miscount(state)}"
    return f"{result}, with a hint." if state.hinted else f"Right: {result.lower()}."


def near_miss(state: Calling) -> str:
    """Why the likeliest thing that does not score, does not."""
    play, open_to = state.play, traps(state.play)
    if open_to & {Skill.BROKEN_RUN, Skill.NEAR_RUN}:
        return why(state.turn.pile)
    if Skill.ACROSS_COUNTS in open_to:
        return why_not(play, PegKind.RUN, 3)[1]
    # In a whole play, this would tell what the opponent holds.
    in_view = state.scope in (Scope.ALL, Scope.WITH_COUNT) or state.turn.count == LIMIT
    return why_not(play, PegKind.GO)[1] if Skill.FALSE_GO in open_to and in_view else ""


def why(pile: tuple[Card, ...]) -> str:
    """Why the last cards of a count are a run, or are not, if that is not plain."""
    if runs := [peg for peg in pegs_for(pile) if peg.kind is PegKind.RUN]:
        return _run_in_order(runs)
    look_alike = broken_run(pile) or pile[-3:] * near_run(pile)
    return why_no_run(look_alike) if look_alike else ""


def _miscount(state: Calling) -> str:
    return f"The count is {state.turn.count}, not {state.count_given}."


def _run_in_order(pegs: Sequence[Peg]) -> str:
    for peg in pegs:
        if skill_for(peg) is Skill.JUMBLED_RUN:
            return f"In order, {as_laid(peg.cards)} is {ranks_in_a_row(peg.cards)}."
    return ""


def _tip(state: Calling) -> str:
    if state.missed and state.credited:
        return "One card can score twice: check the count, and then the cards."
    if state.missed:
        return _TIPS[skill_for(state.missed[0])]
    return state.wrong_calls[0].reason if state.wrong_calls else ""
