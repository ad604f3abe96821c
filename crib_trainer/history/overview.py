"""What the window keeps at hand about the current player."""

import sqlite3
from typing import NamedTuple

from crib_trainer.drills.attempt import Drill
from crib_trainer.drills.diagnosis import Diagnosis
from crib_trainer.drills.questions import Mistake
from crib_trainer.drills.round import Round
from crib_trainer.history import derived, queue, records


class Overview(NamedTuple):
    diagnosis: Diagnosis = Diagnosis()
    answers: int = 0
    due: int = 0
    next_due: Mistake | None = None
    waiting: int = 0


def overview(db: sqlite3.Connection, profile: int | None, today: int) -> Overview:
    due = queue.due(db, profile, today)
    (answers,) = db.execute(
        "SELECT total(answers) FROM days WHERE profile = ?", (profile,)
    ).fetchone()
    return Overview(
        derived.diagnosis(db, profile),
        int(answers),
        len(due),
        queue.mistake(db, due[0]) if due else None,
        0 if due else queue.waiting_count(db, profile),  # Only told when nothing is due.
    )


def open_rounds(db: sqlite3.Connection, profile: int | None) -> dict[Drill, Round]:
    """The rounds that the player left unfinished."""
    rounds = {}
    for drill, first in db.execute(
        "SELECT drill, first FROM rounds WHERE profile = ? AND over = 0", (profile,)
    ):
        so_far = Round()
        for row in db.execute(
            f"SELECT {records.COLUMNS} FROM marks JOIN attempts USING (id)"
            " WHERE id >= ? AND marks.profile = ? AND marks.drill = ? ORDER BY id",
            (first, profile, drill),
        ):
            so_far = so_far.after(records.from_row(row))
        rounds[Drill(drill)] = so_far
    return rounds
