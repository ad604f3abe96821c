"""What history and review need of any drill."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol, Self

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.choose.best_card import BestCard
from crib_trainer.drills.choose.discarding import Discarding
from crib_trainer.drills.count.counting import Counting
from crib_trainer.drills.peg.calling import Calling
from crib_trainer.drills.skills import Observations, Skill


class Question(Protocol):
    @property
    def finished(self) -> bool: ...

    @property
    def unaided(self) -> bool:
        """Whether its observations are a fair test of each skill."""

    @property
    def observations(self) -> Observations: ...

    @property
    def trouble(self) -> set[Skill]:
        """The skills that went wrong or, where that is unknown, the likeliest."""

    def for_review(self, mistake: int, successes: int, rng: Random) -> Self: ...


_REPLAYS: dict[Drill, Callable[[Attempt], Question]] = {
    Drill.COUNT: Counting.replay,
    Drill.CALL: Calling.replay,
    Drill.PLAY: Calling.replay,
    Drill.BEST_CARD: BestCard.replay,
    Drill.DISCARD: Discarding.replay,
}


class Mistake(NamedTuple):
    """An attempt in the review queue."""

    id: int
    attempt: Attempt
    successes: int

    def question(self, rng: Random) -> Question:
        return replay(self.attempt).for_review(self.id, self.successes, rng)


def replay(attempt: Attempt) -> Question:
    """The finished question that an attempt records."""
    return _REPLAYS[attempt.drill](attempt)


def main_trouble(attempt: Attempt) -> Skill | None:
    """The skill with the most misses."""
    question = replay(attempt)
    seen = question.observations
    return max(sorted(question.trouble), key=lambda skill: seen[skill].misses, default=None)
