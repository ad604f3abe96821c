"""Draws the deck in spare moments, a card at a time, so that no deal waits for it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from crib_trainer.rules import DECK, Card
from crib_trainer.ui.art.cards import card_face

_SETTLE_MS = 200


class DeckWarmer(QTimer):
    def __init__(self, owner: QWidget) -> None:
        super().__init__(owner)
        self._owner = owner
        self._width = 0
        self._undrawn: list[Card] = []
        self.timeout.connect(self._draw_one)

    def warm(self, width: int) -> None:
        self._width, self._undrawn = width, list(DECK)
        self.start(_SETTLE_MS)

    def _draw_one(self) -> None:
        if self._undrawn and self._owner.isVisible():
            card_face(self._undrawn.pop(), self._width, self._owner.devicePixelRatioF())
            self.start(1)
        else:
            self.stop()
