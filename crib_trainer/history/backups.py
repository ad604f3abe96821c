"""Copies of the history: rotating ones of its own, and those that a person asks for."""

import re
from contextlib import suppress
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from crib_trainer.history.database import check_header, check_thoroughly, copy_database, draft_of
from crib_trainer.history.errors import StorageError, storage_errors

KEPT_OF_EACH = 10


class Reason(StrEnum):
    DAILY = "daily"
    DELETE = "before-delete"
    RESTORE = "before-restore"
    UPGRADE = "before-upgrade"
    # The last good backup when the history was lost. It never rotates out.
    RESCUE = "last-good"


_NAME = re.compile(rf"(\d+)-({'|'.join(Reason)})-(\d{{4}}-\d\d-\d\d)\.sqlite3")


class Backup(NamedTuple):
    """They are ordered by number and not by date, which a wrong clock would upset."""

    number: int
    reason: Reason
    day: str
    path: Path


def write_copy(history: Path, target: Path) -> None:
    """Nothing takes the target's name until it has been checked."""
    check_header(history)
    with draft_of(target) as draft:
        copy_database(history, draft)
        check_thoroughly(draft)
        draft.replace(target)


class Backups:
    def __init__(self, history: Path) -> None:
        self._history = history
        self.folder = history.parent / "backups"

    def newest_first(self) -> list[Backup]:
        matches = ((_NAME.fullmatch(path.name), path) for path in self.folder.glob("*.sqlite3"))
        found = [Backup(int(m[1]), Reason(m[2]), m[3], path) for m, path in matches if m]
        return sorted(found, reverse=True)

    def has_daily(self, today: date) -> bool:
        return any(b.reason is Reason.DAILY and b.day == str(today) for b in self.newest_first())

    def take(self, reason: Reason, today: date) -> Path:
        """A daily backup replaces any earlier one of the same day."""
        with storage_errors():
            self.folder.mkdir(exist_ok=True)
            before = self.newest_first()
            target = self._path(before[0].number + 1 if before else 1, reason, str(today))
            write_copy(self._history, target)
            alike = [backup for backup in before if backup.reason is reason]
            kept = [b for b in alike if reason is not Reason.DAILY or b.day != str(today)]
            for backup in set(alike) - set(kept[: KEPT_OF_EACH - 1]):
                backup.path.unlink(missing_ok=True)
        return target

    def rescue(self) -> Backup | None:
        """Take the newest good backup out of the rotation, where a fresh history would bury it."""
        for backup in self.newest_first():
            with suppress(StorageError), storage_errors():
                check_thoroughly(backup.path)
                path = backup.path.replace(self._path(backup.number, Reason.RESCUE, backup.day))
                return backup._replace(reason=Reason.RESCUE, path=path)
        return None

    def _path(self, number: int, reason: Reason, day: str) -> Path:
        return self.folder / f"{number:05}-{reason}-{day}.sqlite3"
