"""Buttons that show their keys."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from crib_trainer.ui import theme
from crib_trainer.ui.art.marks import draw_key_cap, key_cap_width
from crib_trainer.ui.art.painting import (
    draw_cached,
    fill_rounded,
    inset,
    outline,
    painting,
    text_width,
    write,
)
from crib_trainer.ui.preferences import Scheme
from crib_trainer.ui.widgets.control import Control


class Look(Enum):
    MAIN = auto()
    LIGHT = auto()
    ON_FELT = auto()
    ON_PAPER = auto()


def look_colours(look: Look) -> tuple[QColor, QColor]:
    return {
        Look.MAIN: (theme.GOLD, theme.CARD_INK),
        Look.LIGHT: (theme.CARD, theme.CARD_INK),
        Look.ON_FELT: (theme.faded(theme.SIDEBAR, 0.42), theme.CHALK),
        Look.ON_PAPER: (theme.PAPER_SHADE, theme.INK),
    }[look]


class Button(Control):
    """`tall` puts the key under the label, for a row of narrow buttons."""

    def __init__(
        self,
        label: str,
        key: str,
        action: Callable[[], object],
        look: Look = Look.LIGHT,
        tall: bool = False,
    ) -> None:
        super().__init__(label, key)
        self.look = look
        self._tall = tall
        self.clicked.connect(lambda: action())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_look(self, look: Look) -> None:
        if look is not self.look:
            self.look = look
            self.update()

    def keep_place_when_hidden(self) -> None:
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        em = theme.em(self)
        width = text_width(self.label, em, self._bold) + 1.4 * em
        return QSize(
            round(width + self._beside(em)), theme.target(self, 3.3 if self._tall else 2.6)
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.SMALLEST_TARGET, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        state = (
            self.isEnabled(),
            self.isDown(),
            self.underMouse(),
            self.hasFocus(),
            self.isChecked(),
        )
        name = type(self), self.label, self.key, self.look, theme.em(self), state
        with painting(self) as painter:
            draw_cached(painter, self.rect(), name, self._paint)

    def _paint(self, painter: QPainter) -> None:
        em = theme.em(self)
        fill, ink = look_colours(self.look)
        radius, edge = 0.55 * em, 0.16 * em
        face = QRectF(self.rect()).adjusted(0, 0, 0, -edge)
        if not self.isEnabled():
            painter.setOpacity(0.45)
        if self.isDown():
            face.translate(0, edge)
        elif self.look is not Look.ON_FELT:
            fill_rounded(painter, face.translated(0, edge), radius, fill.darker(140))
        fill_rounded(painter, face, radius, fill)
        if self.underMouse() and self.isEnabled():
            fill_rounded(painter, face, radius, theme.faded(ink, 0.08))
        high_contrast = theme.chosen.scheme is Scheme.HIGH_CONTRAST
        if self.look in (Look.ON_FELT, Look.ON_PAPER):
            outline(painter, face, radius, theme.faded(ink, 0.8 if high_contrast else 0.28))
        if self.hasFocus():
            outline(painter, inset(face, 2), radius - 2, ink, 3)
        self._paint_content(painter, face.adjusted(0.4 * em, 0, -0.4 * em, 0), ink)

    @property
    def _bold(self) -> bool:
        return self.look is not Look.ON_FELT

    def _beside(self, em: float) -> float:
        """The room taken to the right of the label."""
        return key_cap_width(self.key, em) + 0.5 * em if self.key and not self._tall else 0

    def _paint_content(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        em = theme.em(self)
        if self._tall:
            top = QRectF(area.left(), area.top() + 0.2 * em, area.width(), 1.4 * em)
            write(painter, top, self.label, 1.05 * em, ink, bold=self._bold)
            draw_key_cap(
                painter, self.key, QPointF(area.center().x(), area.bottom() - 0.88 * em), em, ink
            )
            return
        beside = self._beside(em)
        width = min(text_width(self.label, em, self._bold), area.width() - beside)
        words = QRectF(area.center().x() - (width + beside) / 2, area.top(), width, area.height())
        write(painter, words, self.label, em, ink, bold=self._bold)
        self._paint_beside(painter, QRectF(words.right(), area.top(), beside, area.height()), ink)

    def _paint_beside(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        if self.key:
            em = theme.em(self)
            centre = QPointF(area.right() - key_cap_width(self.key, em) / 2, area.center().y())
            draw_key_cap(painter, self.key, centre, em, ink)
