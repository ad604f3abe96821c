"""The navigation down the left of the window."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QByteArray, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QSizePolicy, QWidget

from crib_trainer.ui import theme
from crib_trainer.ui.art.painting import LEFT, WRAP, painting, resource, write
from crib_trainer.ui.widgets.nav import NavButton
from crib_trainer.ui.widgets.panels import Group, down


class _Brand(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._icon = QSvgRenderer(QByteArray(resource("icon.svg")))

    def sizeHint(self) -> QSize:
        return QSize(0, round(3.7 * theme.em(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        em = theme.em(self)
        with painting(self) as painter:
            self._icon.render(painter, QRectF(0.3 * em, 0.2 * em, 2.8 * em, 2.8 * em))
            name = QRectF(3.6 * em, 0.2 * em, self.width(), 2.8 * em)
            write(painter, name, "Crib\nTrainer", 1.1 * em, theme.CHALK, LEFT | WRAP, True, True)


class Sidebar(Group):
    def __init__(self, keys: Mapping[str, str], go: Callable[[str], object]) -> None:
        self.entries = {name: NavButton(name, key, partial(go, name)) for name, key in keys.items()}
        self._modes: QWidget | None = None
        self._column = down(_Brand(), *self.entries.values(), 1)
        super().__init__(self._column, margin=0.5, gap=0.1)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def set_current(self, name: str, modes: QWidget | None) -> None:
        for entry_name, entry in self.entries.items():
            entry.setChecked(entry_name == name)
        if self._modes:
            self._modes.hide()
            self._column.removeWidget(self._modes)
        self._modes = modes
        if modes:
            self._column.insertWidget(self._column.indexOf(self.entries[name]) + 1, modes)
            modes.show()

    def sizeHint(self) -> QSize:
        return QSize(round(10.6 * theme.em(self)), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), theme.SIDEBAR)
