"""The whole deck, face up, to pick cards from."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from crib_trainer.rules import DECK, Card, Suit
from crib_trainer.ui import theme
from crib_trainer.ui.art.cards import small_card
from crib_trainer.ui.art.painting import fill_rounded, inset, outline, painting
from crib_trainer.ui.widgets.control import Control
from crib_trainer.ui.widgets.panels import Panel


class _DeckCard(Control):
    def __init__(self, card: Card, choose: Callable[[], object]) -> None:
        super().__init__(card.name)
        self.card = card
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # At the keyboard, it is quicker to type.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: choose())

    def paintEvent(self, event: QPaintEvent) -> None:
        face = inset(QRectF(self.rect()), 2)
        size = round(face.width()), round(face.height())
        with painting(self) as painter:
            painter.drawPixmap(
                face.topLeft(), small_card(self.card, *size, self.devicePixelRatioF())
            )
            if self.isChecked():
                fill_rounded(painter, face, 0.16 * size[0], theme.faded(theme.SIDEBAR, 0.45))
            if self.isChecked() or self.underMouse():
                outline(painter, QRectF(self.rect()), 0.18 * size[0], theme.GOLD, 3)


class Deck(Panel):
    def __init__(self, choose: Callable[[Card], object]) -> None:
        grid = QGridLayout()
        self._cards = [_DeckCard(card, partial(choose, card)) for card in DECK]
        for button in self._cards:
            grid.addWidget(button, list(Suit).index(button.card.suit), button.card.rank - 1)
        super().__init__(grid, gap=0)

    def mark(self, cards: Collection[Card]) -> None:
        for button in self._cards:
            button.setChecked(button.card in cards)
