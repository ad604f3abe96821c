"""The record of one finished question, in any drill."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

GUIDED = "guided"
# The deal kinds of what is answered in a game, with muggins and without.
IN_GAME, IN_FRIENDLY_GAME = "game", "friendly-game"


class Drill(StrEnum):
    COUNT = "count"
    CALL = "call"
    PLAY = "play"
    BEST_CARD = "best-card"
    DISCARD = "discard"
    GAME = "game"


CHOICES = (Drill.BEST_CARD, Drill.DISCARD)


class Answer(NamedTuple):
    """One thing that the player said, as text. `fault` is empty if it was right."""

    kind: str
    given: str
    points: int
    fault: str = ""
    seconds: float = 0  # Since the question was put.


class Pegged(NamedTuple):
    you: int
    muggins: int


@dataclass(frozen=True, slots=True)
class Attempt:
    drill: Drill
    when: datetime  # Aware, in the player's own time zone at that moment.
    seconds: float
    level: str
    deal_kind: str
    seat: str
    cards: str
    answers: tuple[Answer, ...]
    hints: int
    second_try: bool
    claimed: float  # For a choice, the average points of the one made, and of the best.
    actual: float
    clean: bool
    pegged: Pegged
    review_of: int | None = None  # The id of the mistake that this brought back.
    context: str = ""  # Whatever else the drill needs to set the question again.

    @property
    def day(self) -> int:
        """The ordinal of the date where the player was."""
        return self.when.toordinal()

    @property
    def loss(self) -> float:
        return round(abs(self.actual - self.claimed), 2)

    @property
    def in_game(self) -> bool:
        return self.deal_kind in (IN_GAME, IN_FRIENDLY_GAME)

    @property
    def in_round(self) -> bool:
        in_rounds = self.drill in (Drill.COUNT, Drill.CALL) and not self.in_game
        return in_rounds and not self.second_try and self.review_of is None

    @property
    def judged(self) -> bool:
        """Whether it counts toward accuracy."""
        return not self.second_try and self.level != GUIDED
