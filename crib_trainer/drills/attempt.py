"""The record of one finished question, in any drill."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Drill(StrEnum):
    COUNT = "count"


class Answer(NamedTuple):
    """One thing that the player said, as text. `fault` is empty if it was right."""

    kind: str
    given: str
    points: int
    fault: str = ""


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
    claimed: int
    actual: int
    clean: bool
