"""The file's format, and the steps from each version to the next."""

import sqlite3

from crib_trainer.history import derived

APPLICATION_ID = int.from_bytes(b"Crib")

# Item n takes a file from version n to n + 1. These tables are the record; those in `derived` are
# dropped and rebuilt after every migration. A released step never changes.
MIGRATIONS: list[list[str]] = [
    [
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            folded_name TEXT NOT NULL UNIQUE,
            settings TEXT NOT NULL,
            game TEXT,
            last_used INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE attempts (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token INTEGER NOT NULL UNIQUE,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            dropped INTEGER NOT NULL DEFAULT 0,
            drill TEXT NOT NULL,
            at TEXT NOT NULL,
            seconds REAL NOT NULL,
            level TEXT NOT NULL,
            deal_kind TEXT NOT NULL,
            seat TEXT NOT NULL,
            cards TEXT NOT NULL,
            context TEXT NOT NULL,
            answers TEXT NOT NULL,
            hints INTEGER NOT NULL,
            second_try INTEGER NOT NULL,
            review_of INTEGER,
            claimed INTEGER NOT NULL,
            actual INTEGER NOT NULL,
            clean INTEGER NOT NULL,
            pegged INTEGER NOT NULL,
            lost INTEGER NOT NULL
        )""",
    ],
]


def current_version() -> int:
    return len(MIGRATIONS)


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection) -> None:
    """Inside the caller's transaction, so that a failure leaves the file as it was."""
    for step in MIGRATIONS[version_of(db) :]:
        for statement in step:
            db.execute(statement)
    derived.rebuild(db)
    db.execute(f"PRAGMA user_version = {current_version()}")
