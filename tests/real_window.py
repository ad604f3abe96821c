"""The installed app in a real window under Xvfb, driven by xdotool."""

import os
import shutil
import subprocess
import sysconfig
import time
from contextlib import contextmanager
from ctypes.util import find_library

APP = shutil.which("crib-trainer", path=sysconfig.get_path("scripts"))
AVAILABLE = all(map(shutil.which, ("Xvfb", "xdotool"))) and all(
    find_library(name) for name in ("xcb-icccm", "xcb-keysyms", "xcb-cursor", "xkbcommon-x11")
)


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(size="1400x900"):
    """The environment of a new X server."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        number = server.stdout.readline().strip()
        yield os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}


def xdotool(environment, *words):
    command = ["xdotool", *map(str, words)]
    return subprocess.check_output(command, env=environment, text=True, timeout=30).strip()


def focus_the_app(environment):
    window = xdotool(environment, "search", "--sync", "--onlyvisible", "--name", "Crib Trainer")
    xdotool(environment, "windowfocus", "--sync", window.split()[0])
    return window.split()[0]


def wait_for(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result
