"""The one helper for work that must not hold up the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

Result = TypeVar("Result")


class Worker(QObject):
    """Runs jobs one after another off the UI thread, and answers on it, in the same order."""

    _done = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._closed = False
        self.waiting = 0
        self._done.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, job: Callable[[], Result], then: Callable[[Future[Result]], object]) -> None:
        """`then` gets the finished future, whose `result()` raises whatever the job raised."""
        self.waiting += 1
        self._thread.submit(job).add_done_callback(lambda future: self._done.emit(then, future))

    def close(self) -> None:
        """Wait for the jobs already given. Their answers are dropped."""
        self._closed = True
        self._thread.shutdown()

    def _deliver(self, then: Callable[[Future[Any]], object], future: Future[Any]) -> None:
        self.waiting -= 1
        if not self._closed:
            then(future)
