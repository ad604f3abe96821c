"""The entries of the sidebar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, Qt
from PySide6.QtWidgets import QSizePolicy

from crib_trainer.ui import theme
from crib_trainer.ui.art.marks import draw_key_cap, key_cap_width
from crib_trainer.ui.art.painting import (
    LEFT,
    RIGHT,
    fill_rounded,
    outline,
    painting,
    text_width,
    write,
)
from crib_trainer.ui.widgets.control import Control
from crib_trainer.ui.widgets.panels import Group, down

Mode = TypeVar("Mode")


class NavButton(Control):
    def __init__(self, label: str, key: str, action: Callable[[], object]) -> None:
        super().__init__(label, key)
        self.badge = 0
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.clicked.connect(lambda: action())

    def set_badge(self, due: int) -> None:
        if due != self.badge:
            self.badge = due
            self.setAccessibleDescription(f"{due} due" if due else "")
            self.update()

    def nextCheckState(self) -> None:
        """Its owner says which entry is on."""

    def sizeHint(self) -> QSize:
        return QSize(0, theme.target(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.target(self, 1.7))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, box = theme.em(self), QRectF(self.rect())
        with painting(self) as painter:
            if self.underMouse():
                fill_rounded(painter, box, 0.5 * em, theme.faded(theme.CHALK, 0.08))
            self._paint_content(painter, box, em)
            if self.hasFocus():
                outline(painter, box, 0.5 * em, theme.CHALK, 2)

    def _paint_content(self, painter: QPainter, box: QRectF, em: int) -> None:
        if self.isChecked():
            fill_rounded(painter, box, 0.5 * em, theme.SIDEBAR_CHOSEN)
        area = box.adjusted(0.6 * em, 0, -0.45 * em, 0)
        write(painter, area, self.key, 0.72 * em, theme.SOFT_CHALK, RIGHT)
        area.setRight(area.right() - text_width(self.key, 0.72 * em) - 0.2 * em)
        if self.badge:
            badge = QRectF(
                area.right() - 1.7 * em, area.center().y() - 0.62 * em, 1.6 * em, 1.24 * em
            )
            fill_rounded(painter, badge, 0.62 * em, theme.GOLD)
            write(painter, badge, str(self.badge), 0.85 * em, theme.CARD_INK, bold=True)
            area.setRight(badge.left() - 0.15 * em)
        write(painter, area, self.label, 1.05 * em, theme.CHALK, LEFT, bold=self.isChecked())


class PlayerButton(NavButton):
    """The way to Players, with the name of whoever is playing."""

    name = ""

    def set_name(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self.setAccessibleDescription(f"{name} is playing")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.target(self, 3.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _paint_content(self, painter: QPainter, box: QRectF, em: int) -> None:
        if self.isChecked():
            fill_rounded(painter, box, 0.5 * em, theme.SIDEBAR_CHOSEN)
        upper = QRectF(0.6 * em, 0.3 * em, box.width() - 1.05 * em, 1.35 * em)
        lower = upper.translated(0, 1.2 * em)
        write(painter, upper, self.name, 1.05 * em, theme.CHALK, LEFT, bold=True)
        write(painter, lower, "Switch player", 0.8 * em, theme.SOFT_CHALK, LEFT)
        write(painter, lower, self.key, 0.72 * em, theme.SOFT_CHALK, RIGHT)


class _ModeButton(NavButton):
    def _paint_content(self, painter: QPainter, box: QRectF, em: int) -> None:
        ink = theme.GOLD if self.isChecked() else theme.SOFT_CHALK
        dot = QPointF(em, box.center().y())
        painter.setPen(QPen(ink, 0.09 * em))
        painter.setBrush(ink if self.isChecked() else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(dot, 0.28 * em, 0.28 * em)
        cap = key_cap_width(self.key, em)
        centre = QPointF(box.right() - 0.4 * em - cap / 2, dot.y())
        draw_key_cap(painter, self.key, centre, em, theme.SOFT_CHALK)
        area = box.adjusted(1.75 * em, 0, -cap - 0.55 * em, 0)
        write(painter, area, self.label, 0.97 * em, ink, LEFT, bold=self.isChecked())


class Modes(Group, Generic[Mode]):
    """The ways to use a screen, each with a label and key, listed under its entry."""

    changed = Signal()

    chosen: Mode

    def __init__(
        self, modes: Mapping[Mode, tuple[str, str]], action: Callable[[Mode], object]
    ) -> None:
        self.buttons = {
            mode: _ModeButton(*names, partial(action, mode)) for mode, names in modes.items()
        }
        self.chosen = next(iter(modes))
        super().__init__(down(*self.buttons.values()), gap=0)

    def set_chosen(self, chosen: Mode) -> None:
        self.chosen = chosen
        for mode, button in self.buttons.items():
            button.setChecked(mode == chosen)
        self.changed.emit()
