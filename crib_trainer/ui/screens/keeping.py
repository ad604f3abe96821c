"""Backing up, restoring and exporting, each through a file dialog."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Signal

from crib_trainer.drills.words import counted
from crib_trainer.history.export import export_csv
from crib_trainer.ui import theme
from crib_trainer.ui.services import Services
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.file_dialogs import ask_to_open, ask_to_save
from crib_trainer.ui.widgets.panels import Paper, down
from crib_trainer.ui.widgets.text import heading, paragraph

Result = TypeVar("Result")


class Keeping(Paper):
    _written = Signal(int)  # From the worker's thread.

    def __init__(self, services: Services, restore: Callable[[Path], object]) -> None:
        self._services = services
        self._recorder, self._history = services.recorder, services.recorder.history
        self.outcome = paragraph(ems=1, colour=theme.INK)
        folder = str(self._history.file.folder.absolute())
        super().__init__(
            down(
                heading("Keeping your history"),
                paragraph("Every answer is saved at once, and backed up each day."),
                1,
                paragraph("To move every player to another computer, back up and then restore."),
                Button("Back up…", "B", self._ask_back_up, Look.ON_PAPER),
                Button("Restore…", "O", partial(self._ask_restore, restore), Look.ON_PAPER),
                1,
                paragraph("The current player’s answers, for a spreadsheet."),
                Button("Export…", "E", self._ask_export, Look.ON_PAPER),
                1,
                self.outcome,
                3,
                # A zero-width space lets a long path wrap at its slashes.
                paragraph("Kept in " + re.sub(r"([/\\])", "\\1\u200b", folder), 0.85),
            )
        )

        self._written.connect(self._show_written)

    def _show_written(self, answers: int) -> None:
        self.outcome.setText(f"Writing… {answers:,} answers so far.")

    def _ask_back_up(self) -> None:
        def back_up(target: Path) -> None:
            self._run(
                partial(self._history.back_up_to, target),
                lambda _: f"Backed up to “{target.name}”.",
            )

        ask_to_save(
            self, "Back up", f"Crib Trainer {self._services.now():%Y-%m-%d}", "sqlite3", back_up
        )

    def _ask_export(self) -> None:
        player = self._recorder.profile

        def export(target: Path) -> None:
            job = partial(export_csv, self._history, player, target, self._written.emit)
            self._run(job, lambda rows: f"Exported {counted(rows, 'answer')} to “{target.name}”.")

        ask_to_save(self, "Export", f"Crib Trainer {player.name}", "csv", export)

    def _ask_restore(self, restore: Callable[[Path], object]) -> None:
        ask_to_open(self, "Restore", self._history.file.backups.folder, "sqlite3", restore)

    def _run(self, job: Callable[[], Result], tell: Callable[[Result], str]) -> None:
        self.outcome.setText("Writing…")
        self._recorder.run(
            job,
            lambda result: self.outcome.setText(tell(result)),
            lambda error: self.outcome.setText(f"Nothing was written, because {error}."),
        )
