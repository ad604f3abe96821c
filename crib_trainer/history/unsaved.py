"""Answers that the history file could not take yet, kept in small files until it can."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from crib_trainer.drills.attempt import Attempt
from crib_trainer.history import records
from crib_trainer.history.database import draft_of
from crib_trainer.history.errors import StorageError
from crib_trainer.history.profiles import Profile


class Entry(NamedTuple):
    """The token lets an answer be offered twice and stored once."""

    token: int
    profile: Profile
    attempt: Attempt
    game: str | None = None  # As it stands after this answer.


class Unsaved:
    """`folders` are tried in turn. If none can be written, the answers wait in memory alone."""

    def __init__(self, *folders: Path) -> None:
        self._folders = folders
        self._files: dict[int, Path] = {}
        self.entries: list[Entry] = []
        for folder in folders:
            with suppress(OSError):
                for path in folder.glob("*.json"):
                    self._read(path)
        self.entries.sort(key=lambda entry: entry.attempt.when)

    @property
    def only_in_memory(self) -> int:
        return len(self.entries) - len(self._files)

    def write_down(self) -> None:
        for token, profile, attempt, game in self.entries:
            for folder in self._folders:
                if token not in self._files:
                    with suppress(OSError, StorageError):
                        text = json.dumps([token, profile, records.to_row(attempt), game])
                        self._files[token] = _write(folder / f"{token}.json", text)

    def clear(self) -> None:
        for path in self._files.values():
            with suppress(OSError):
                path.unlink()
        self.entries, self._files = [], {}

    def _read(self, path: Path) -> None:
        with suppress(OSError, ValueError, TypeError, KeyError):  # Not ours, so left alone.
            token, profile, row, game = json.loads(path.read_bytes())
            if token not in self._files:
                self.entries.append(Entry(token, Profile(*profile), records.from_fields(row), game))
                self._files[token] = path


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with draft_of(path) as draft:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        return draft.replace(path)
