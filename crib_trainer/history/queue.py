"""The review queue: which mistakes are waiting, and which are due today."""

import sqlite3

from crib_trainer.drills.attempt import Attempt
from crib_trainer.drills.questions import Mistake
from crib_trainer.drills.schedule import AT_ONCE, Memory, after_answer
from crib_trainer.history import records

# Of mistakes from earlier days. Today's own are always there.
DAILY_BATCH = 20

# `turn` is the latest attempt at it; `batch_day` is the last day on which it was in the batch.
COLUMNS = "trouble, stability, difficulty, last_day, due_day, successes, turn, batch_day, waiting"


def update(
    db: sqlite3.Connection, key: int, profile: int, attempt: Attempt, trouble: int, missed: int
) -> None:
    """`trouble` and `missed` are sets of skills, as bits."""
    row = db.execute(
        f"SELECT {COLUMNS} FROM queue WHERE id = ? AND profile = ?", (attempt.review_of, profile)
    ).fetchone()
    relapsed = False
    if row:
        its_trouble, *before, _, batch_day, waiting = row
        memory = Memory(*before)
        relapsed = not attempt.clean and bool(attempt.hints or missed & its_trouble or not missed)
        if memory.last_day != attempt.day:
            batch_day = attempt.day
        memory = after_answer(memory, attempt.day, right=not relapsed)
        waiting = waiting and not memory.mastered
        _put(db, attempt.review_of, profile, its_trouble, *memory, key, batch_day, waiting)
    # A slip of another kind, made during a review, is a new mistake and not a relapse.
    if not attempt.clean and not relapsed:
        _put(db, key, profile, trouble, *after_answer(None, attempt.day, False), key, 0, True)


def due(db: sqlite3.Connection, profile: int | None, today: int) -> list[int]:
    """Today's mistakes and today's batch. One that was just missed again goes to the back."""
    values = {"profile": profile, "today": today}
    fresh, spent = [], 0
    for turn, key, is_due, in_batch in db.execute(
        f"SELECT turn, id, waiting AND due_day = {AT_ONCE}, batch_day = :today FROM queue"
        " WHERE profile = :profile AND last_day = :today",
        values,
    ):
        spent += in_batch
        if is_due:
            fresh.append((turn, key))
    # One last seen after tomorrow was dated by a wrong clock, and must not wait for that date.
    batch = db.execute(
        """SELECT * FROM (
               SELECT turn, id FROM queue WHERE profile = :profile AND waiting = 1
               AND due_day <= :today AND last_day != :today
               ORDER BY due_day DESC, id DESC LIMIT :room)
           UNION SELECT * FROM (
               SELECT turn, id FROM queue INDEXED BY queue_seen WHERE profile = :profile
               AND last_day > :today + 1 AND waiting = 1 LIMIT :room)
           LIMIT :room""",
        values | {"room": max(0, DAILY_BATCH - spent)},
    ).fetchall()
    return [key for _, key in sorted(fresh + batch)]


def mistake(db: sqlite3.Connection, key: int) -> Mistake:
    successes, *row = db.execute(
        f"SELECT successes, {records.COLUMNS} FROM queue JOIN attempts USING (id) WHERE id = ?",
        (key,),
    ).fetchone()
    return Mistake(key, records.from_row(row), successes)


def waiting_count(db: sqlite3.Connection, profile: int | None) -> int:
    count: int = db.execute(
        "SELECT count(*) FROM queue WHERE profile = ? AND waiting = 1", (profile,)
    ).fetchone()[0]
    return count


def drop(db: sqlite3.Connection, key: int) -> None:
    db.execute("UPDATE attempts SET dropped = 1 WHERE id = ?", (key,))
    db.execute("UPDATE queue SET waiting = 0 WHERE id = ?", (key,))


def _put(db: sqlite3.Connection, *values: object) -> None:
    db.execute(f"REPLACE INTO queue VALUES ({', '.join('?' * len(values))})", values)
