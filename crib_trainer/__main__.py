"""The command line, and the one place that wires the parts together."""

import argparse
import logging
import sys
from datetime import datetime
from pathlib import Path
from random import Random

from platformdirs import user_data_path

from crib_trainer.drills.count.deal import Deal, Seat
from crib_trainer.history.store import History
from crib_trainer.rules import parse_cards


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="crib-trainer", description="Learn to count cribbage.")
    parser.add_argument("--profile", metavar="NAME", help="the player; created if new")
    parser.add_argument("--data-dir", metavar="DIR", type=Path, help="where history is kept")
    parser.add_argument("--seed", metavar="N", type=int, help="deal the same hands every time")
    parser.add_argument("--hand", metavar="CARDS", help="deal these five cards first, starter last")
    parser.add_argument("--crib", action="store_true", help="count the --hand as a crib")
    return parser


def _now() -> datetime:
    return datetime.now().astimezone()


def main() -> int:
    parser = _parser()
    options = parser.parse_args()
    first = None
    if options.hand is not None:
        try:
            first = Deal.of(parse_cards(options.hand), Seat.CRIB if options.crib else Seat.HAND)
        except ValueError as error:
            parser.error(f"--hand: {error}")
    elif options.crib:
        parser.error("--crib says how to count a --hand, so give one too.")

    folder = (options.data_dir or user_data_path("crib-trainer", appauthor=False)).expanduser()
    log_file = folder / "errors.log"
    logging.basicConfig(
        format="%(asctime)s %(message)s",
        handlers=[
            logging.StreamHandler(),
            logging.FileHandler(log_file, encoding="utf-8", delay=True),
        ],
    )
    history = History(folder)
    profile = history.use_profile(options.profile or "Player")

    from crib_trainer.ui.app import run  # Qt is slow to load, so bad options are refused first.

    return run(history, profile, Random(options.seed), _now, first, log_file)


if __name__ == "__main__":
    sys.exit(main())
