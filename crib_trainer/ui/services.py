"""What screens are given to work with."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple

from crib_trainer.ui.recorder import Recorder


class Services(NamedTuple):
    recorder: Recorder
    rng: Random
    now: Callable[[], datetime]
