"""Past attempts, filtered, a page at a time."""

import sqlite3
from datetime import date
from typing import NamedTuple

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.skills import Skill
from crib_trainer.history import records
from crib_trainer.history.derived import skill_bits

PAGE = 100
_BEYOND_ALL = 2**62


class Filter(NamedTuple):
    drill: Drill | None = None
    skill: Skill | None = None
    days: tuple[date, date] = (date.min, date.max)
    mistakes_only: bool = False


class Record(NamedTuple):
    id: int
    attempt: Attempt
    queued_as: int | None  # The mistake in the queue that this is, or is a review of.


def _where(profile: int | None, wanted: Filter) -> tuple[str, dict[str, object]]:
    tests = ["marks.profile = :profile", "day BETWEEN :first AND :last"]
    if wanted.drill:
        tests.append("marks.drill = :drill")
    if wanted.mistakes_only:
        tests.append("NOT marks.clean")
    if wanted.skill:
        tests.append("missed & :skill" if wanted.mistakes_only else "met & :skill")
    return " AND ".join(tests), {
        "profile": profile,
        "first": wanted.days[0].toordinal(),
        "last": wanted.days[1].toordinal(),
        "drill": wanted.drill,
        "skill": skill_bits(filter(None, [wanted.skill])),
    }


def count(db: sqlite3.Connection, profile: int | None, wanted: Filter) -> int:
    where, values = _where(profile, wanted)
    found: int = db.execute(f"SELECT count(*) FROM marks WHERE {where}", values).fetchone()[0]
    return found


def page(
    db: sqlite3.Connection, profile: int | None, wanted: Filter, before: int | None = None
) -> list[Record]:
    """Newest first, in the order answered, whatever the clock said."""
    where, values = _where(profile, wanted)
    rows = db.execute(
        f"""SELECT id, (SELECT max(id) FROM queue WHERE id IN (marks.id, review_of) AND waiting),
                   {records.COLUMNS}
            FROM marks CROSS JOIN attempts USING (id) WHERE {where} AND marks.id < :before
            ORDER BY marks.id DESC LIMIT {PAGE}""",
        values | {"before": before or _BEYOND_ALL},
    )
    return [Record(key, records.from_row(row), queued_as) for key, queued_as, *row in rows]


def months(db: sqlite3.Connection, profile: int | None) -> list[date]:
    """The first day of each month with any practice, newest first."""
    days = db.execute("SELECT DISTINCT day FROM days WHERE profile = ?", (profile,))
    return sorted({date.fromordinal(day).replace(day=1) for (day,) in days}, reverse=True)
