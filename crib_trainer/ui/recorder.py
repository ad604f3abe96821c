"""The current player's settings and answers, written off the UI thread."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from crib_trainer.drills.attempt import Attempt
from crib_trainer.history.store import History, Profile
from crib_trainer.ui.tasks import Worker

Setting = TypeVar("Setting", bound=StrEnum)


class Recorder(QObject):
    save_ended = Signal()

    def __init__(self, history: History, profile: Profile) -> None:
        super().__init__()
        self.history = history
        self.profile = profile
        self.saving = False
        self.worker = Worker()

    def setting(self, name: str, default: Setting) -> Setting:
        stored = self.profile.settings.get(name)
        return next((choice for choice in type(default) if choice == stored), default)

    def remember(self, name: str, value: str) -> None:
        self.profile = replace(self.profile, settings={**self.profile.settings, name: value})
        self.worker.run(partial(self.history.save_settings, self.profile), Future.result)

    def save(self, attempt: Attempt, then: Callable[[], object]) -> None:
        """`then` shows the result, so that no result is seen before it is on the disk."""

        def saved(outcome: Future[None]) -> None:
            self.saving = False
            then()
            self.save_ended.emit()
            outcome.result()

        self.saving = True
        self.worker.run(partial(self.history.add, self.profile, attempt), saved)
