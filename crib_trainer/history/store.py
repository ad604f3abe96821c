"""Profiles and their attempts."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from crib_trainer.drills.attempt import Answer, Attempt, Drill
from crib_trainer.history.database import connect, transaction

FILE_NAME = "history.sqlite3"
APPLICATION_ID = int.from_bytes(b"Crib")
_SCHEMA = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE,"
    " settings TEXT NOT NULL DEFAULT '{}')",
    "CREATE TABLE attempts (id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles,"
    " drill, at, seconds, level, deal_kind, seat, cards, answers, hints, second_try, claimed,"
    " actual, clean)",
    f"PRAGMA application_id = {APPLICATION_ID}",
    "PRAGMA user_version = 1",
)


@dataclass(frozen=True)
class Profile:
    id: int
    name: str
    settings: dict[str, str] = field(default_factory=dict)


class History:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        folder.mkdir(parents=True, exist_ok=True)
        with transaction(self.path, "rwc") as db:
            if not db.execute("PRAGMA user_version").fetchone()[0]:
                for statement in _SCHEMA:
                    db.execute(statement)

    def use_profile(self, name: str) -> Profile:
        with transaction(self.path) as db:
            db.execute("INSERT OR IGNORE INTO profiles (name) VALUES (?)", (name,))
            row = db.execute("SELECT id, settings FROM profiles WHERE name = ?", (name,)).fetchone()
        return Profile(row[0], name, json.loads(row[1]))

    def save_settings(self, profile: Profile) -> None:
        with transaction(self.path) as db:
            db.execute(
                "UPDATE profiles SET settings = ? WHERE id = ?",
                (json.dumps(profile.settings), profile.id),
            )

    def add(self, profile: Profile, attempt: Attempt) -> None:
        a = attempt
        with transaction(self.path) as db:
            db.execute(
                "INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (profile.id, a.drill, a.when.isoformat(), a.seconds, a.level, a.deal_kind, a.seat,
                 a.cards, json.dumps(a.answers), a.hints, a.second_try, a.claimed, a.actual,
                 a.clean),
            )  # fmt: skip

    def attempts(self, profile: Profile) -> list[Attempt]:
        with connect(self.path) as db:
            rows = db.execute("SELECT * FROM attempts WHERE profile = ?", (profile.id,)).fetchall()
        return [
            Attempt(Drill(r[2]), datetime.fromisoformat(r[3]), r[4], r[5], r[6], r[7], r[8],
                    tuple(Answer(*a) for a in json.loads(r[9])), r[10], bool(r[11]), r[12], r[13],
                    bool(r[14]))
            for r in rows
        ]  # fmt: skip
