"""Attempts as rows."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from crib_trainer.drills.attempt import Answer, Attempt, Drill, Pegged

_NAMES = (
    "drill", "at", "seconds", "level", "deal_kind", "seat", "cards", "context", "answers", "hints",
    "second_try", "review_of", "claimed", "actual", "clean", "pegged", "lost",
)  # fmt: skip
COLUMNS = ", ".join(f"attempts.{name}" for name in _NAMES)


def to_row(attempt: Attempt) -> dict[str, Any]:
    return {
        "at": attempt.when.isoformat(),
        "answers": json.dumps(attempt.answers, separators=(",", ":")),
        "pegged": attempt.pegged.you,
        "lost": attempt.pegged.muggins,
    } | {
        name: getattr(attempt, name)
        for name in _NAMES
        if name not in ("at", "answers", "pegged", "lost")
    }


def from_row(values: Sequence[Any]) -> Attempt:
    """From the values of `COLUMNS`."""
    return from_fields(dict(zip(_NAMES, values, strict=True)))


def from_fields(row: dict[str, Any]) -> Attempt:
    fields: dict[str, Any] = row | {
        "drill": Drill(row["drill"]),
        "when": datetime.fromisoformat(row["at"]),
        "answers": tuple(Answer(*answer) for answer in json.loads(row["answers"])),
        "second_try": bool(row["second_try"]),
        "clean": bool(row["clean"]),
        "pegged": Pegged(row["pegged"], row["lost"]),
    }
    del fields["at"], fields["lost"]
    return Attempt(**fields)


def insert(db: sqlite3.Connection, token: int, profile: int, attempt: Attempt) -> int | None:
    """The new row's id, or None if the answer with that token was saved before."""
    cursor = db.execute(
        f"INSERT INTO attempts (token, profile, {', '.join(_NAMES)})"
        f" VALUES (:token, :profile, :{', :'.join(_NAMES)}) ON CONFLICT (token) DO NOTHING",
        to_row(attempt) | {"token": token, "profile": profile},
    )
    return cursor.lastrowid if cursor.rowcount else None
