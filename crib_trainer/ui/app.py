"""Start Qt, show the window, and run until it closes."""

import gc
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from random import Random
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from crib_trainer.drills.count.deal import Deal
from crib_trainer.history.store import History
from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import resource
from crib_trainer.ui.display import open_display
from crib_trainer.ui.recorder import Recorder
from crib_trainer.ui.services import Services
from crib_trainer.ui.tasks import Thinker
from crib_trainer.ui.window import FIRST_PAINT_MS, MainWindow

# Python's default lets a busy thread keep the window waiting 5 ms at every call into Qt.
_THREAD_SLICE_SECONDS = 0.0002


def dress(app: QApplication) -> None:
    app.setApplicationName("Crib Trainer")
    app.setDesktopFileName("crib-trainer")
    sys.setswitchinterval(_THREAD_SLICE_SECONDS)
    app.setPalette(theme.palette())


def _set_icon() -> None:
    from PySide6.QtGui import QIcon, QPixmap

    icon = QPixmap()
    icon.loadFromData(resource("icon.svg"))
    QApplication.setWindowIcon(QIcon(icon))


def report_errors(window: MainWindow, log_file: Path) -> None:
    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        import logging

        log = logging.FileHandler(log_file, encoding="utf-8", delay=True)
        logging.basicConfig(
            format="%(asctime)s %(message)s", handlers=[logging.StreamHandler(), log]
        )
        with suppress(OSError):  # The log file may be on the very disk that is failing.
            logging.getLogger(__name__).error("Unexpected error", exc_info=(kind, error, trace))
        window.notices.news.say(f"Sorry, something went wrong. The details are in {log_file}")

    sys.excepthook = report


def run(
    history: History,
    name: str | None,
    rng: Random,
    now: Callable[[], datetime],
    first: Deal | None,
    log_file: Path,
) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would keep Ctrl+C from Python.
    app = open_display()
    dress(app)
    window = MainWindow(Services(Recorder(history, name), rng, now, Thinker()), first)
    report_errors(window, log_file)
    window.show()
    QTimer.singleShot(FIRST_PAINT_MS, _set_icon)
    gc.freeze()  # What start-up made is here to stay, so later collections need not look at it.
    gc.enable()
    return app.exec()
