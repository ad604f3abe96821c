"""Tables that follow from the attempts. Each answer updates them, and they can be rebuilt."""

import sqlite3
from collections.abc import Iterable

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.diagnosis import Diagnosis, Standing
from crib_trainer.drills.questions import replay
from crib_trainer.drills.skills import Observations, Skill, missed_skills
from crib_trainer.history import games, queue, records
from crib_trainer.rules.board import GAME_HOLE

# Past this, the player had left the table.
LONGEST_SECONDS = 180

_OWNER = "profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE"
_SUMS = ", ".join(Standing._fields)
_TABLES = {
    # A narrow row for each attempt, so that the browser can filter 100,000 in a blink.
    "marks": f"id INTEGER PRIMARY KEY, {_OWNER}, drill, day, clean, met, missed",
    "skills": f"{_OWNER}, skill, {_SUMS}, UNIQUE (profile, skill)",
    "days": f"{_OWNER}, drill, day, answers, judged, clean, seconds, loss,"
    " UNIQUE (profile, drill, day)",
    "bests": f"{_OWNER}, drill, streak, best_streak, best_score, UNIQUE (profile, drill)",
    "rounds": f"first INTEGER PRIMARY KEY, {_OWNER}, drill,"
    " pegged, lost, answers, clean, seconds, over",
    "queue": f"id INTEGER PRIMARY KEY, {_OWNER}, {queue.COLUMNS}",
    "games": f"{_OWNER}, {games.GAME_COLUMNS}",
    "deals": f"{_OWNER}, {games.DEAL_COLUMNS}",
}
_INDEXES = (
    "CREATE INDEX rounds_open ON rounds (profile, over, drill)",
    "CREATE INDEX queue_due ON queue (profile, waiting, due_day)",
    "CREATE INDEX queue_seen ON queue (profile, last_day)",
)
_BITS = {skill: 1 << place for place, skill in enumerate(Skill)}


def skill_bits(skills: Iterable[Skill]) -> int:
    return sum(_BITS[skill] for skill in skills)


def rebuild(db: sqlite3.Connection) -> None:
    for name, columns in _TABLES.items():
        db.execute(f"DROP TABLE IF EXISTS {name}")
        db.execute(f"CREATE TABLE {name} ({columns})")
    for index in _INDEXES:
        db.execute(index)
    for key, profile, *row in db.execute(
        f"SELECT id, profile, {records.COLUMNS} FROM attempts ORDER BY id"
    ):
        update(db, key, profile, records.from_row(row))
    db.execute("UPDATE queue SET waiting = 0 WHERE id IN (SELECT id FROM attempts WHERE dropped)")


def update(db: sqlite3.Connection, key: int, profile: int, attempt: Attempt) -> None:
    if attempt.drill is Drill.GAME:
        _mark(db, key, profile, attempt, 0, 0)
        games.add_result(db, profile, attempt)
        return
    question = replay(attempt)
    seen = question.observations
    trouble = 0 if attempt.clean else skill_bits(question.trouble)
    missed = skill_bits(missed_skills(seen))
    _mark(db, key, profile, attempt, skill_bits(seen), missed or trouble)
    if attempt.second_try:
        return
    if question.unaided:
        _update_skills(db, profile, seen)
    queue.update(db, key, profile, attempt, trouble, missed)
    values = {
        "key": key,
        "profile": profile,
        "drill": attempt.drill,
        "day": attempt.day,
        "judged": attempt.judged,
        "clean": attempt.judged and attempt.clean,
        "seconds": attempt.judged * min(attempt.seconds, LONGEST_SECONDS),
        "loss": attempt.judged * attempt.loss,
        "score": attempt.actual,
        "pegged": attempt.pegged.you,
        "lost": attempt.pegged.muggins,
    }
    db.execute(_ADD_TO_DAY, values)
    if attempt.judged:
        db.execute(_ADD_TO_BESTS, values)
    if attempt.in_round and not db.execute(_ADD_TO_ROUND, values).rowcount:
        db.execute(_START_ROUND, values)


def diagnosis(db: sqlite3.Connection, profile: int | None) -> Diagnosis:
    rows = db.execute(
        f"SELECT skill, {_SUMS} FROM skills WHERE profile = ?",
        (profile,),
    )
    return Diagnosis({Skill(skill): Standing(*sums) for skill, *sums in rows})


def _mark(
    db: sqlite3.Connection, key: int, profile: int, attempt: Attempt, met: int, missed: int
) -> None:
    values = key, profile, attempt.drill, attempt.day, attempt.clean, met, missed
    db.execute("INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)", values)


def _update_skills(db: sqlite3.Connection, profile: int, seen: Observations) -> None:
    now = diagnosis(db, profile).after(seen)
    db.executemany(
        "REPLACE INTO skills VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(profile, skill, *now[skill]) for skill in seen],
    )


_ADD_TO_DAY = """
    INSERT INTO days VALUES (:profile, :drill, :day, 1, :judged, :clean, :seconds, :loss)
    ON CONFLICT (profile, drill, day) DO UPDATE SET answers = answers + 1,
        judged = judged + :judged, clean = clean + :clean, seconds = seconds + :seconds,
        loss = loss + :loss"""
_ADD_TO_BESTS = """
    INSERT INTO bests VALUES (:profile, :drill, :clean, :clean, :clean * :score)
    ON CONFLICT (profile, drill) DO UPDATE SET streak = :clean * (streak + 1),
        best_streak = max(best_streak, :clean * (streak + 1)),
        best_score = max(best_score, :clean * :score)"""
_START_ROUND = """
    INSERT INTO rounds VALUES (:key, :profile, :drill, :pegged, :lost, 1, :clean, :seconds, 0)"""
_ADD_TO_ROUND = f"""
    UPDATE rounds SET pegged = pegged + :pegged, lost = lost + :lost, answers = answers + 1,
        clean = clean + :clean, seconds = seconds + :seconds,
        over = max(pegged + :pegged, lost + :lost) >= {GAME_HOLE}
    WHERE profile = :profile AND over = 0 AND drill = :drill"""
