"""Scroll bars that are easy to see and to grab, and a page that scrolls."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollArea, QSizePolicy, QWidget

from crib_trainer.ui import theme
from crib_trainer.ui.preferences import Restyled


def style_scrolling(area: QAbstractScrollArea) -> None:
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.viewport().setAutoFillBackground(False)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.verticalScrollBar().setAccessibleName("Scroll")
    area.verticalScrollBar().setStyleSheet(f"""
        QScrollBar {{ background: transparent; width: 16px; margin-left: 4px; }}
        QScrollBar::handle {{ background: {theme.HANDLE.name()}; border-radius: 6px;
                              min-height: {theme.SMALLEST_TARGET}px; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: {theme.PAPER_SHADE.name()}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
    """)


class Scroller(QScrollArea, Restyled):
    def __init__(self, name: str, page: QWidget) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Its screen passes the keys on.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setWidgetResizable(True)
        self.setWidget(page)
        page.setAutoFillBackground(False)
        self.restyle()

    def restyle(self) -> None:
        style_scrolling(self)

    def move_by_key(self, key: str) -> bool:
        bar, line = self.verticalScrollBar(), 3 * theme.em(self)
        page = max(line, bar.pageStep() - line)
        steps = {"Up": -line, "Down": line, "PgUp": -page, "PgDown": page}
        steps |= {"Home": -bar.maximum(), "End": bar.maximum()}
        before = bar.value()
        bar.setValue(before + steps.get(key, 0))
        return bar.value() != before

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # Keys are the window's to route.


def bring_into_view(widget: QWidget) -> None:
    above = widget.parentWidget()
    while above:
        if isinstance(above, Scroller):
            above.ensureWidgetVisible(widget)
        above = above.parentWidget()
