"""A window to time actions in. QT_QPA_PLATFORM and QT_SCALE_FACTOR choose where and how large."""

from contextlib import contextmanager
from pathlib import Path
from random import randrange
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from crib_trainer.ui.app import dress
from tests.ui.driver import Player, open_window


@contextmanager
def player_at(size, folder=None, seed=None):
    app = QApplication.instance() or QApplication([])
    dress(app)
    with TemporaryDirectory() as scratch:
        window = open_window(folder or Path(scratch), seed=seed or randrange(10**9))
        window.resize(*size)
        window.show()
        QTest.qWaitForWindowExposed(window)
        QTest.qWait(1000)  # About the time that it takes to read the first hand.
        yield Player(window)
        window.close()


def describe(player):
    window = player.window
    ratio, platform = window.devicePixelRatioF(), QApplication.platformName()
    return f"{window.width()}×{window.height()} at {ratio:g}× on {platform}"


def to_repaint(player, act):
    """Seconds that the UI thread itself spends on an action and its painting."""
    spent = 0
    while True:
        start = perf_counter()
        act()
        QApplication.processEvents()
        QApplication.processEvents()
        spent += perf_counter() - start
        if not player.busy:
            return spent
        sleep(0.002)
        act = QApplication.processEvents


def key_or_click(player, key, by_mouse):
    shown = [control for control in player.controls() if control.key == key and control.isEnabled()]
    if by_mouse and shown:
        return to_repaint(player, lambda: QTest.mouseClick(shown[0], Qt.MouseButton.LeftButton))
    return to_repaint(player, lambda: player.send(key))
