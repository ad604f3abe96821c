"""Up to eight cards to look at, side by side."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from crib_trainer.drills.feedback import Tone
from crib_trainer.rules import Card
from crib_trainer.ui import theme
from crib_trainer.ui.art.cards import ASPECT
from crib_trainer.ui.art.painting import painting, write
from crib_trainer.ui.widgets.card import LIFT, draw_card

_PITCH, _APART = 1.12, 0.35


class CardSpread(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.cards: Sequence[Card] = ()
        self.lifted: Collection[Card] = ()
        self._starter = False

    def lay_out(self, cards: Sequence[Card], starter: bool) -> None:
        """With `starter`, the last card stands apart."""
        self.cards, self._starter = cards, starter
        names = [card.name for card in cards]
        names[-1:] = [f"starter, {name}" if starter else name for name in names[-1:]]
        self.setAccessibleName("; ".join(names) or "No cards")
        self.lift(())

    def lift(self, cards: Collection[Card]) -> None:
        self.lifted = cards
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em(self)
        slots = len(self.cards) * _PITCH + _APART * self._starter
        tallest = (self.height() - 1.2 * em) / (ASPECT + LIFT + 0.08)
        width = max(8, int(min(self.width() / max(slots + 0.4 * self._starter, 6), tallest)))
        left = (self.width() - (slots - _PITCH + 1) * width) / 2
        top = round((self.height() - 1.2 * em - (ASPECT - LIFT) * width) / 2)
        with painting(self) as painter:
            for place, card in enumerate(self.cards):
                apart = self._starter and place == len(self.cards) - 1
                corner = round(left + (place * _PITCH + _APART * apart) * width)
                face = QRectF(corner, top, width, round(width * ASPECT))
                ring = theme.TONE_ON_FELT[Tone.RIGHT] if card in self.lifted else None
                draw_card(painter, card, face, ring)
                if apart:
                    below = QRectF(face.left() - em, face.bottom() + 2, width + 2 * em, 1.2 * em)
                    write(painter, below, "Starter", 0.85 * em, theme.SOFT_CHALK, bold=True)
