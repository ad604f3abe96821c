"""The window's way to the history. All disk work happens off the UI thread."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from crib_trainer.drills.attempt import Attempt, Drill
from crib_trainer.drills.round import Round
from crib_trainer.history.errors import StorageError
from crib_trainer.history.overview import Overview, open_rounds, overview
from crib_trainer.history.profiles import LAST_USED, Profile, ProfileNameError, new_profile
from crib_trainer.history.store import History, Query
from crib_trainer.ui.preferences import stored_choice
from crib_trainer.ui.tasks import Worker, nothing

if TYPE_CHECKING:
    from concurrent.futures import Future

Setting = TypeVar("Setting", bound=StrEnum)
Result = TypeVar("Result")

RETRY_MS = 5000


class _Seated(NamedTuple):
    profile: Profile
    overview: Overview
    rounds: dict[Drill, Round]


class Recorder(QObject):
    player_changed = Signal()
    overview_changed = Signal()
    settings_changed = Signal()
    save_ended = Signal()
    trouble_changed = Signal()
    lost = Signal()

    def __init__(self, history: History, name: str | None) -> None:
        super().__init__()
        self.history = history
        self.worker = Worker()
        self.saving = 0  # Saves under way.
        self.trouble = ""  # Why the history cannot be used at present.
        self._looked_after: int | None = None
        self._losses_told = 0
        self._name_asked_for, self._seated = name, True
        self._failed_reads: list[Callable[[], object]] = []
        self._sitting = self._switching = 0  # Screens are made anew for each sitting.
        self._retry = QTimer(self)
        self._retry.setSingleShot(True)
        self._retry.timeout.connect(self.refresh)
        try:
            self.profile, self.overview, self.rounds = history.recovering(partial(self._load, name))
        except StorageError as error:
            stand_in = new_profile(name) if name else new_profile(None)._replace(id=LAST_USED)
            self.profile, self.overview, self.rounds = _Seated(stand_in, Overview(), {})
            self.trouble, self._seated = str(error), False

    def start(self) -> None:
        """The work that can wait until the window is up."""
        self._store_settings()
        self.refresh()

    def setting(self, name: str, default: Setting) -> Setting:
        return stored_choice(self.profile.settings, name, default)

    def remember(self, name: str, value: str) -> None:
        self.profile = self.profile._replace(settings={**self.profile.settings, name: value})
        self._store_settings()
        self.settings_changed.emit()

    def save(
        self, attempts: Sequence[Attempt], then: Callable[[], object], game: str | None = None
    ) -> None:
        """`then` shows the result, so that no result is seen before it is on the disk."""
        profile, sitting = self.profile, self._sitting
        game = None if self._switching else game  # It could land on one that is being restored.

        def ended() -> None:
            self._end_save(then if sitting == self._sitting else nothing)

        self.saving += 1
        self._write_then_refresh(partial(self.history.add, profile, *attempts, game=game), ended)

    def refresh(self) -> None:
        """Save whatever is waiting, and read the overview again."""
        self._write_then_refresh(self.history.save_waiting, nothing)

    def read(
        self, query: Query[Result], then: Callable[[Result], object], hold: bool = False
    ) -> None:
        """The answer is dropped if the player changes. With `hold`, keys wait for it."""
        profile, sitting = self.profile, self._sitting

        def failed(error: Exception) -> None:
            if sitting == self._sitting:
                self._failed_reads.append(partial(self.read, query, then))
            self._set_trouble(error)

        self.run(
            partial(self.history.read, profile, query),
            lambda result: sitting == self._sitting and then(result),
            failed,
        )
        if hold:
            self.saving += 1
            self.worker.run(nothing, lambda _: self._end_save())

    def change(self, change: Callable[[Any], object]) -> None:
        """Make a change to the history, and read the overview again."""
        self._write_then_refresh(partial(self.history.write, change), nothing)

    def rename(self, name: str) -> None:
        self.profile = self.profile._replace(name=name)
        self.overview_changed.emit()

    def switch(
        self,
        choose: Callable[[], str | None],
        failed: Callable[[Exception], object] | None,
        then: Callable[[], object] = nothing,
    ) -> None:
        """Run a job that names the next player, or None for the last one used, and seat them."""

        def seat(seated: _Seated) -> None:
            self.profile, self.overview, self.rounds = seated
            self._failed_reads = []
            self._sitting += 1
            self._store_settings()
            self.player_changed.emit()
            self.overview_changed.emit()
            then()

        def ended(_: object) -> None:
            self._switching -= 1

        self._switching += 1
        self.run(lambda: self._load(choose()), seat, failed)
        self.worker.run(nothing, ended)

    def run(
        self,
        job: Callable[[], Result],
        then: Callable[[Result], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Trouble with the disk or a name goes to `failed` or, without one, to the whole window."""

        def ended(outcome: Future[Result]) -> None:
            self._tell_new_losses()
            try:
                result = outcome.result()
            except (StorageError, ProfileNameError) as error:
                (failed or self._set_trouble)(error)
            else:
                then(result)

        self.worker.run(partial(self.history.recovering, job), ended)

    def close(self) -> None:
        self._retry.stop()
        self.worker.close()
        with suppress(StorageError):  # What could not be saved has been written down if it can be.
            self.history.close()

    def _end_save(self, then: Callable[[], object] = nothing) -> None:
        self.saving -= 1
        then()
        self.save_ended.emit()

    def _today(self) -> int:
        return self.history.file.now().toordinal()

    def _load(self, name: str | None) -> _Seated:
        profile = self.history.profile(name)
        at_a_glance = self.history.read(profile, partial(overview, today=self._today()))
        return _Seated(profile, at_a_glance, self.history.read(profile, open_rounds))

    def _store_settings(self) -> None:
        self.run(partial(self.history.use, self.profile), lambda _: None)

    def _write_then_refresh(self, write: Callable[[], object], then: Callable[[], None]) -> None:
        profile, today = self.profile, self._today()

        def job() -> Overview:
            write()
            return self.history.recovering(
                partial(self.history.read, profile, partial(overview, today=today))
            )

        def ended(outcome: Future[Overview]) -> None:
            try:
                self._take_overview(profile, outcome.result())
            except StorageError as error:
                self._set_trouble(error)
            finally:
                then()

        self.worker.run(job, ended)

    def _take_overview(self, profile: Profile, latest: Overview) -> None:
        self._set_trouble(None)
        if profile.id == self.profile.id:
            self.overview = latest
            self.overview_changed.emit()
        self._tell_new_losses()
        if self._looked_after != self._today():
            self._looked_after = self._today() if latest.answers else None
            self.run(self.history.look_after, lambda _: None)

    def _tell_new_losses(self) -> None:
        known, self._losses_told = self._losses_told, len(self.history.file.losses)
        if self._losses_told > known:
            self.lost.emit()
            self.refresh()

    def _set_trouble(self, error: Exception | None) -> None:
        if error or self.trouble:
            self.trouble = str(error or "")
            self.trouble_changed.emit()
        if error:
            self._retry.start(RETRY_MS)
        elif not self._seated:
            self._seated = True
            self.switch(lambda: self._name_asked_for, None)
        else:
            while self._failed_reads:
                self._failed_reads.pop(0)()
