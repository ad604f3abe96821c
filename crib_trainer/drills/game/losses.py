"""Where the player's points went in a game."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from crib_trainer.drills.choose.best_card import graded_cards
from crib_trainer.drills.choose.choice import Choosing, Grade
from crib_trainer.drills.count.counting import Counting
from crib_trainer.drills.game.deal import GameDeal
from crib_trainer.drills.game.game import Game
from crib_trainer.drills.peg.calling import Calling
from crib_trainer.rules.pegs import total_pegged


class Cause(StrEnum):
    COUNTING = "counting"
    PEGGING = "pegging"
    DISCARDS = "discards"


class Loss(NamedTuple):
    """Points that were not claimed, or the average points that a choice gave up."""

    deal: int
    cause: Cause
    points: float
    question: Counting | Calling | Choosing


def losses(game: Game) -> list[Loss]:
    """Largest first. It loads the pegging tables."""
    found = [loss for number, deal in enumerate(game.deals, 1) for loss in _losses(number, deal)]
    return sorted((loss for loss in found if loss.points), key=lambda loss: -loss.points)


def _losses(number: int, deal: GameDeal) -> Iterator[Loss]:
    choices: list[tuple[Cause, Choosing]] = [(Cause.DISCARDS, deal.discarding)]
    if play := deal.play:
        for call in play.calls:
            yield Loss(number, Cause.PEGGING, total_pegged(call.missed) + call.penalty, call)
        graded = graded_cards(play.play, deal.me, play.seen) if deal.graded else {}
        choices += [(Cause.PEGGING, choice) for choice in graded.values()]
    for cause, choice in choices:
        if deal.graded and choice.grade is Grade.MISTAKE:
            yield Loss(number, cause, choice.loss, choice)
    for show in deal.shows:
        counting = show if isinstance(show, Counting) else show.as_counting
        missed = abs(counting.claimed - counting.deal.show.total)
        yield Loss(number, Cause.COUNTING, missed, counting)
