import os
import subprocess

import pytest

from crib_trainer.history.store import History
from tests import real_window
from tests.real_window import APP, display, focus_the_app, running, wait_for, xdotool


@pytest.mark.skipif(
    not real_window.AVAILABLE and not os.environ.get("CI"), reason="needs Xvfb, xdotool and xcb"
)
def test_the_installed_app_counts_and_stores_a_hand(tmp_path):
    command = [
        APP,
        "--data-dir",
        tmp_path,
        "--profile",
        "Zoë",
        "--hand",
        "6♣ 7♣ 7♦ 8♥ 8♠",
        "--crib",
    ]
    with display() as screen, running(command, env=screen):
        focus_the_app(screen)
        xdotool(
            screen,
            "key",
            *[
                "2",
                "4",
                "f",
                "2",
                "5",
                "f",
                "3",
                "4",
                "f",
                "1",
                "2",
                "f",
                "a",
                "r",
                "Return",
                "space",
                "Return",
            ],
        )
        history = History(tmp_path)
        profile = history.use_profile("Zoë")
        assert wait_for(lambda: len(history.attempts(profile)) == 2)
    first = history.attempts(profile)[0]
    assert (first.cards, first.seat, first.claimed, first.actual) == (
        "6C 7C 7D 8H 8S",
        "crib",
        22,
        24,
    )
    assert not (tmp_path / "errors.log").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--hand", "5H 5H 6C 7D 8S"], "there twice"),
        (["--hand", "5H 6C"], "five cards"),
        (["--hand", "5 5 5 J 5"], "no suit"),
        (["--crib"], "--hand"),
    ],
)
def test_bad_options_are_refused_with_the_cause(tmp_path, options, cause):
    run = subprocess.run([APP, "--data-dir", tmp_path, *options], capture_output=True, text=True)
    assert run.returncode == 2
    assert cause in run.stderr
    assert "Traceback" not in run.stderr
