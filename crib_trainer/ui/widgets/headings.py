"""The names over a list's columns of figures."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from crib_trainer.rules import Suit
from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import RIGHT, fill_rounded, painting, write
from crib_trainer.ui.art.suits import draw_suit
from crib_trainer.ui.widgets.rows import figure_columns

_SUITS = {suit.plural: suit for suit in Suit}


class Headings(QWidget):
    """A name may have two lines. That of a suit is drawn."""

    names: Sequence[str] = ()
    card_slots = 0.0

    def sizeHint(self) -> QSize:
        lines = max((name.count("\n") + 1.3 for name in self.names), default=0)
        return QSize(0, round(1.05 * lines * theme.em(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em(self)
        columns = figure_columns(QRectF(self.rect()), len(self.names) or 1, em, self.card_slots)
        group = ""  # A first line that neighbours share is written once.
        with painting(self) as painter:
            for column, name in zip(columns, self.names, strict=False):
                if suit := _SUITS.get(name):
                    chip = QRectF(column.right() - 1.3 * em, 0, 1.3 * em, 1.3 * em)
                    fill_rounded(painter, chip, 0.25 * em, theme.CARD)
                    draw_suit(painter, suit, chip.center(), 0.95 * em)
                    continue
                lines, before = name.split("\n"), group
                group = lines[0]
                for above, words in enumerate(reversed(lines[group == before :])):
                    top = column.bottom() - (1.25 + 1.05 * above) * em
                    line = QRectF(
                        column.left() + 0.3 * em, top, column.width() - 0.3 * em, 1.1 * em
                    )
                    write(painter, line, words, 0.85 * em, theme.SOFT_INK, RIGHT)
