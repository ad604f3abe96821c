"""The history as the app uses it. Every method may raise StorageError."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.history import derived, games, profiles, records
from crib_trainer.history.backups import Reason
from crib_trainer.history.database import check_header
from crib_trainer.history.errors import DamagedError, StorageError
from crib_trainer.history.file import HistoryFile
from crib_trainer.history.profiles import Profile
from crib_trainer.history.unsaved import Entry, Unsaved

Result = TypeVar("Result")
Query = Callable[[sqlite3.Connection, int | None], Result]


class History:
    """`spare` is where unsaved answers go if the history's own folder cannot take them."""

    def __init__(
        self, folder: Path, now: Callable[[], datetime], spare: Path | None = None
    ) -> None:
        self.file = HistoryFile(folder, now)
        self.unsaved = Unsaved(folder / "unsaved", *filter(None, [spare]))
        self._moves_waiting: dict[int, tuple[Profile, str]] = {}  # Games, since their last answer.
        self._changed = False

    def recovering(self, job: Callable[[], Result]) -> Result:
        """Do a job. If it meets damage, set the file aside and do the job on a new one."""
        try:
            return job()
        except DamagedError:
            if not self.file.set_aside_if_damaged():
                raise
            return job()

    def read(self, profile: Profile, query: Query[Result]) -> Result:
        with self.file.reading() as db:
            return query(db, profiles.stored_id(db, profile))

    def write(self, change: Callable[[sqlite3.Connection], Result]) -> Result:
        with self.file.writing() as db:
            result = change(db)
        self._changed = True
        return result

    def profile(self, name: str | None = None) -> Profile:
        with self.file.reading() as db:
            return profiles.named(db, name)

    def use(self, profile: Profile) -> None:
        with self.file.writing() as db:
            profiles.use(db, profile)

    def create(self, name: str) -> Profile:
        profile = profiles.new_profile(name)
        with self.file.writing() as db:
            profiles.require_free(db, profile)
            profiles.use(db, profile)
        return profile

    def delete(self, profile: Profile) -> None:
        self.save_waiting()
        self.file.back_up(Reason.DELETE)
        self.write(
            lambda db: db.execute(
                "DELETE FROM profiles WHERE id = ?", (profiles.stored_id(db, profile),)
            )
        )

    def add(self, profile: Profile, *attempts: Attempt, game: str | None = None) -> None:
        """In one transaction with the game that they belong to, so that none is given twice.

        If this raises, the answers are kept, and `save_waiting` tries again.
        """
        for attempt in attempts:  # However often a game is finished, its result is stored once.
            token = games.key_of(game) if game and attempt.drill is Drill.GAME else None
            self.unsaved.entries.append(
                Entry(token or profiles.random_id(), profile, attempt, game)
            )
        if game and not attempts:
            self._moves_waiting[profile.id] = profile, game
        elif game:
            self._moves_waiting.pop(profile.id, None)
        self.save_waiting()

    def save_waiting(self) -> None:
        if not self.unsaved.entries and not self._moves_waiting:
            return
        try:
            self.recovering(lambda: self.write(self._insert_waiting))
        except StorageError:
            self.unsaved.write_down()
            raise
        self.unsaved.clear()
        self._moves_waiting.clear()

    def waiting_game(self, profile: Profile) -> str | None:
        """That player's game, if the file could not take its latest moves."""
        waiting = [(e.profile, e.game) for e in self.unsaved.entries if e.game]
        waiting += self._moves_waiting.values()
        return next((game for owner, game in reversed(waiting) if owner.id == profile.id), None)

    def has_player(self, name: str) -> bool:
        return self.read(profiles.new_profile(name), lambda db, stored: stored is not None)

    def back_up_to(self, target: Path) -> None:
        with suppress(StorageError):
            self.save_waiting()
        self.file.back_up_to(target)

    def refusal_of(self, source: Path) -> str:
        """Why that file cannot be restored, if a first look shows it."""
        try:
            check_header(source)
        except StorageError as error:
            return str(error)
        return ""

    def restore(self, source: Path) -> None:
        self.file.restore(source)
        self.file.losses.forget()

    def make_good(self) -> None:
        """After a loss: bring back its backup, and keep every answer given since."""
        folder = self.file.backups.folder
        oldest, *later = (folder / loss.backup for loss in self.file.losses if loss.backup)
        self.file.restore(oldest, [*later, self.file.path])
        self.file.losses.forget()

    def look_after(self) -> None:
        """Check the whole file, and take the day's backup if there is none yet."""
        self.recovering(self._back_up_or_check)

    def close(self) -> None:
        """Bring the day's backup up to date."""
        self.save_waiting()
        if self._changed:
            self.file.back_up(Reason.DAILY)
            self._changed = False

    def _back_up_or_check(self) -> None:
        with self.file.reading() as db:
            any_answers = db.execute("SELECT 1 FROM attempts").fetchone()
        if any_answers and not self.file.backups.has_daily(self.file.now().date()):
            self.file.back_up(Reason.DAILY)
        else:
            self.file.set_aside_if_damaged()

    def _insert_waiting(self, db: sqlite3.Connection) -> None:
        for token, profile, attempt, game in self.unsaved.entries:
            owner = profiles.ensure(db, profile)
            if (key := records.insert(db, token, owner, attempt)) is not None:
                derived.update(db, key, owner, attempt)
            if game and (key is not None or attempt.drill is Drill.GAME):
                games.save_game(db, owner, game)
        for profile, moves in self._moves_waiting.values():
            games.save_game(db, profiles.ensure(db, profile), moves)
