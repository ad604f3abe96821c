"""Words on screen. They are always plain text, whatever they contain."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import LEFT, WRAP, painting, text_height, text_width, write


class Text(QLabel):
    """A label sized in ems, so that it follows the window's font."""

    def __init__(
        self,
        text: str = "",
        ems: float = 1,
        colour: QColor = theme.INK,
        flags: int = LEFT,
        bold: bool = False,
        serif: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self._ems, self._colour, self._flags, self._style = ems, colour, flags, (bold, serif)
        self.setWordWrap(bool(flags & WRAP))
        if not flags & WRAP:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return -1
        return ceil(text_height(self.text(), width, self._pixels, *self._style))

    def sizeHint(self) -> QSize:
        width = 0 if self.wordWrap() else text_width(self.text(), self._pixels, *self._style)
        return QSize(ceil(width), round(1.35 * self._pixels))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            area = QRectF(self.rect())
            write(painter, area, self.text(), self._pixels, self._colour, self._flags, *self._style)

    @property
    def _pixels(self) -> float:
        return self._ems * theme.em(self)


def heading(text: str = "", colour: QColor = theme.INK, ems: float = 1.3) -> Text:
    return Text(text, ems, colour, bold=True, serif=True)


def paragraph(text: str = "", ems: float = 0.95, colour: QColor = theme.SOFT_INK) -> Text:
    return Text(text, ems, colour, LEFT | WRAP)
