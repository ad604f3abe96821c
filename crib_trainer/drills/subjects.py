"""The parts of the game whose progress is told apart."""

from typing import NamedTuple

from crib_trainer.drills.attempt import CHOICES, Drill
from crib_trainer.drills.skills import (
    BEST_CARD_SKILLS,
    COUNTING_SKILLS,
    DISCARD_SKILLS,
    PEGGING_SKILLS,
    Skill,
)


class Subject(NamedTuple):
    name: str
    noun: str  # What one question is called.
    drills: tuple[Drill, ...]  # The first is the one to practise in.
    skills: tuple[Skill, ...]

    @property
    def is_choice(self) -> bool:
        return self.drills[0] in CHOICES


COUNTING = Subject("Counting", "hand", (Drill.COUNT,), tuple(COUNTING_SKILLS))
PEGGING = Subject("Pegging", "card", (Drill.CALL, Drill.PLAY), tuple(PEGGING_SKILLS))
BEST_CARDS = Subject("Best card", "choice", (Drill.BEST_CARD,), tuple(BEST_CARD_SKILLS))
DISCARDS = Subject("Discards", "discard", (Drill.DISCARD,), tuple(DISCARD_SKILLS))
GAMES = Subject("Games", "game", (Drill.GAME,), ())
SUBJECTS = COUNTING, PEGGING, BEST_CARDS, DISCARDS, GAMES
SUBJECT_OF = {skill: subject for subject in SUBJECTS for skill in subject.skills}
