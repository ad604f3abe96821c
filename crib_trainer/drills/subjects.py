"""The parts of the game whose progress is told apart."""

from typing import NamedTuple

from crib_trainer.drills.attempt import Drill
from crib_trainer.drills.skills import COUNTING_SKILLS, PEGGING_SKILLS, Skill


class Subject(NamedTuple):
    name: str
    noun: str  # What one question is called.
    drills: tuple[Drill, ...]  # The first is the one to practise in.
    skills: tuple[Skill, ...]


COUNTING = Subject("Counting", "hand", (Drill.COUNT,), tuple(COUNTING_SKILLS))
PEGGING = Subject("Pegging", "card", (Drill.CALL, Drill.PLAY), tuple(PEGGING_SKILLS))
