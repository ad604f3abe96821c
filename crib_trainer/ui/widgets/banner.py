"""A notice across the top of the window. It stays until it is dismissed or no longer true."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import fill_rounded, outline, painting
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.panels import Group, across
from crib_trainer.ui.widgets.text import paragraph


class Banner(Group):
    def __init__(self) -> None:
        self.words = paragraph(colour=theme.INK)
        close = Button("Close", "", self.hide, Look.ON_PAPER)
        super().__init__(across((self.words, 1), close), margin=0.45)
        self.hide()

    def say(self, text: str) -> None:
        self.words.setText(text)
        self.setVisible(bool(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = 0.7 * theme.em(self)
        with painting(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), radius, theme.GOLD.lighter(160))
            outline(painter, QRectF(self.rect()), radius, theme.GOLD.darker(130), 1.5)
