"""A note that the history was lost, kept until the player has restored it or declined."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from crib_trainer.history.backups import Backup


class Loss(NamedTuple):
    cause: str
    set_aside: str | None  # The name of its folder.
    backup: str | None  # The name of the newest good one.
    backup_day: str | None


class Losses(list[Loss]):
    def __init__(self, folder: Path) -> None:
        self._path = folder / "losses.json"
        with suppress(OSError, ValueError, TypeError):
            self.extend(Loss(*fields) for fields in json.loads(self._path.read_bytes()))

    def add(self, cause: str, set_aside: Path | None, backup: Backup | None) -> None:
        names = (backup.path.name, backup.day) if backup else (None, None)
        self.append(Loss(cause, set_aside.name if set_aside else None, *names))
        with suppress(OSError):
            self._path.write_text(json.dumps(self), encoding="utf-8")

    def forget(self) -> None:
        self.clear()
        with suppress(OSError):
            self._path.unlink()
