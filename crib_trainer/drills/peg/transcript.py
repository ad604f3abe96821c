"""A whole play as a list of plain moves, and back."""

from typing import Any

from crib_trainer.drills.attempt import Answer
from crib_trainer.drills.peg.calling import Calling, Scope
from crib_trainer.drills.peg.play_out import Line, PlayOut, Step
from crib_trainer.rules import parse_cards

Move = list[Any]


def moves_of(state: PlayOut) -> list[Move]:
    return [*map(_move, state.log), *([_call(state.calling)] if state.calling else [])]


def after_moves(state: PlayOut, moves: list[Move], careless: bool) -> PlayOut:
    for kind, *given in moves:
        if kind == "theirs":
            state = state.computer_lays(parse_cards(given[0])[0], careless, given[1])
        elif kind in ("go", "pass", "on"):
            state = {"go": state.say_go, "pass": state.pass_up, "on": state.carry_on}[kind]()
        else:
            card, answers, hints, finished = given
            state = state.lay(parse_cards(card)[0]) if kind == "mine" else state.call_muggins()
            assert state.calling
            said = [Answer(*answer) for answer in answers]
            state = state.with_call(state.calling.with_answers(said, hints, finished))
    return state


def _move(line: Line) -> Move:
    if line.calling and line.step is Step.CALL:
        return _call(line.calling)
    if line.step is Step.THEIR_CARD:
        due = Calling(line.play, Scope.CARD).due
        left_out = next((place for place, peg in enumerate(due) if peg not in line.called), None)
        return ["theirs", str(line.play.played[-1]), left_out]
    if line.calling:
        return ["go" if line.calling.credited else "pass"]
    return ["go" if line.step is Step.MY_GO else "on"]


def _call(calling: Calling) -> Move:
    kind = "mine" if calling.scope is Scope.CARD else "muggins"
    return [kind, str(calling.turn.card), calling.answers(), len(calling.hinted), calling.finished]
