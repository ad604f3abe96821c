"""The history file itself: making it, upgrading it, setting it aside, and restoring it."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from crib_trainer.history import database, schema
from crib_trainer.history.backups import Backups, Reason, write_copy
from crib_trainer.history.errors import DamagedError, StorageError, storage_errors
from crib_trainer.history.losses import Losses
from crib_trainer.history.merging import merge

FILE_NAME = "history.sqlite3"


class HistoryFile:
    def __init__(self, folder: Path, now: Callable[[], datetime]) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.backups = Backups(self.path)
        self.now = now
        self.losses = Losses(folder)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        self._prepare()
        with database.connect(self.path) as db:
            db.execute("BEGIN")
            database.check_length(db, self.path)
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        self._prepare()
        with database.transaction(self.path) as db:
            database.check_length(db, self.path)
            yield db

    def set_aside_if_damaged(self) -> bool:
        """Look at the whole file, and if it is damaged, move it, untouched, out of the way."""
        try:
            database.check_thoroughly(self.path)
        except DamagedError as damage:
            with storage_errors():
                shelf = Path(mkdtemp(prefix=f"set-aside-{self.now():%Y-%m-%d}-", dir=self.folder))
                for part in sorted(self.folder.glob(f"{FILE_NAME}*"), reverse=True):
                    if part.name.removeprefix(FILE_NAME) in ("", "-journal", "-wal", "-shm"):
                        part.rename(shelf / part.name)
            self.losses.add(str(damage), shelf, self.backups.rescue())
            self._create()
            return True
        return False

    def back_up(self, reason: Reason) -> None:
        self._prepare()
        self.backups.take(reason, self.now().date())

    def back_up_to(self, target: Path) -> None:
        self.require_elsewhere(target)
        self._prepare()
        write_copy(self.path, target)

    def require_elsewhere(self, target: Path) -> None:
        with storage_errors():
            if target.exists() and self.path.exists() and target.samefile(self.path):
                raise StorageError("that is the history file itself")

    def restore(self, source: Path, adding: Sequence[Path] = ()) -> None:
        """Check a copy of `source`, back up the present history, and only then replace it.

        The answers in the files of `adding` are kept too.
        """
        database.check_header(source)
        try:
            if self.path.exists():
                self.set_aside_if_damaged()
            self._prepare()
        except StorageError as error:
            raise StorageError(f"the present history cannot be replaced: {error}") from error
        with self._usable_copy(source) as draft:
            for other in adding:
                with self._usable_copy(other) as extra:
                    merge(extra, draft)
            self.back_up(Reason.RESTORE)
            database.copy_database(draft, self.path)
        with suppress(StorageError):  # Or the newest backup would be of what was just replaced.
            self.back_up(Reason.DAILY)

    @contextmanager
    def _usable_copy(self, source: Path) -> Iterator[Path]:
        with database.draft_of(self.path) as draft:
            shutil.copyfile(source, draft)
            database.check_thoroughly(draft)
            if database.check_header(draft) < schema.current_version():
                with database.transaction(draft) as db:
                    schema.migrate(db)
            yield draft

    def _prepare(self) -> None:
        with storage_errors():
            if not self.path.exists():
                self._create()
                if backup := self.backups.rescue():
                    self.losses.add("the file is missing", None, backup)
        if database.check_header(self.path) < schema.current_version():
            self.backups.take(Reason.UPGRADE, self.now().date())
            with database.transaction(self.path) as db:
                schema.migrate(db)

    def _create(self) -> None:
        """Under another name, so that an empty file can only ever mean a damaged one."""
        with storage_errors():
            self.folder.mkdir(parents=True, exist_ok=True)
        with database.draft_of(self.path) as draft:
            with database.transaction(draft) as db:
                schema.migrate(db)
            if not self.path.exists():  # A second window may have got there first.
                draft.replace(self.path)
