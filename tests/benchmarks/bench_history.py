"""Start-up, saving, Progress and Review, with an empty history and with long ones."""

import resource
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.timing import Timings, timed

SIZES = (0, 10_000, 100_000)
# Runs the real entry point, and stops the moment that the first card has been painted.
START = """
import os, sys
from crib_trainer.__main__ import main
from crib_trainer.ui.widgets.card import CardButton
paint = CardButton.paintEvent
CardButton.paintEvent = lambda *given: (paint(*given), os._exit(0))
main()
"""
BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event): os._exit(0)
app, window = QApplication([]), Bare()
window.show()
app.exec()
"""


def use(folder):
    """In a process of its own, so that its memory is the app's."""
    from crib_trainer.history.export import export_csv
    from tests.benchmarks.window import describe, player_at, to_repaint

    timings = Timings()
    with player_at((1280, 780), folder) as player:
        history = player.recorder.history

        def wait(name, keys):
            player.settle()
            timings[name].append(timed(player.press, keys))

        timings["import of the chart library"].append(timed(__import__, "pyqtgraph"))
        for turn in range(20):
            which = "later" if turn else "first"
            wait("save and reveal", "Enter")
            wait(f"Progress, {which}", "Ctrl+6")
            wait(f"Review, {which}", "Ctrl+5")
            wait(f"browser, {which}", "W")
            for _ in range(10):
                timings["scroll a page"].append(to_repaint(player, lambda: player.send("PgDown")))
            player.press("2")
            timings["filter by skill"].append(
                timed(player.choose, "Flushes" if turn % 2 else "Nobs")
            )
            player.press("Q Ctrl+1 Space Space")
        copy = folder / "copy"
        timings["export (in the background)"].append(
            timed(export_csv, history, player.recorder.profile, copy)
        )
        timings["back up (in the background)"].append(timed(history.back_up_to, copy))
        timings["restore (in the background)"].append(timed(history.restore, copy))
        timings.report(f"{int(folder.name):,} attempts, {describe(player)}", 200)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


def build(folder):
    from tests.histories import fill, history_in

    history = history_in(folder, datetime.now().astimezone())
    fill(history, "Ann", int(folder.name), int(folder.name) // 30, Random())
    history.close()


def main(scratch):
    folders = [scratch / str(size) for size in SIZES]
    itself = [sys.executable, "-m", __spec__.name]
    for folder in folders:
        subprocess.run([*itself, "build", folder], check=True)
    starts = Timings()
    for _ in range(15):
        starts["bare Qt window"].append(timed(subprocess.check_call, [sys.executable, "-c", BARE]))
        for folder in folders:
            command = [sys.executable, "-c", START, "--data-dir", folder]
            starts[f"{int(folder.name):,} attempts"].append(timed(subprocess.check_call, command))
    starts.report("Start to the first hand", 1000)
    bare, empty, *_, longest = map(median, starts.values())
    print(
        f"Empty: {empty / bare:.2f}× bare. Longest: {longest / empty:.2f}× empty (target 1.10×).",
        flush=True,
    )
    for folder in folders:
        subprocess.run([*itself, "use", folder], check=True)


if len(sys.argv) > 1:
    {"build": build, "use": use}[sys.argv[1]](Path(sys.argv[2]))
else:
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
