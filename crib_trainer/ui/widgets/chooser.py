"""A button that shows the current choice, and opens a menu of the others."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu, QWidget

from crib_trainer.ui import theme
from crib_trainer.ui.art.marks import CHEVRON, draw_mark
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.scrolling import bring_into_view

Choice = TypeVar("Choice")


def style_menu(menu: QMenu, owner: QWidget) -> None:
    """Rows big enough to hit."""
    em = theme.em(owner)
    padding = (theme.target(owner) - owner.fontMetrics().height() + 1) // 2
    menu.setStyleSheet(f"""
        QMenu {{ background: {theme.PAPER.name()}; color: {theme.INK.name()}; font-size: {em}px;
                 border: 1px solid {theme.SOFT_INK.name()}; padding: 4px; menu-scrollable: 1; }}
        QMenu::item {{ padding: {padding}px {2 * em}px {padding}px {em // 2}px; }}
        QMenu::item:selected {{ background: {theme.SIDEBAR_CHOSEN.name()};
                                color: {theme.CHALK.name()}; }}
        QMenu::indicator {{ left: {em // 3}px; }}
        QMenu::separator {{ height: 1px; background: {theme.RULE.name()}; margin: 4px; }}
    """)


def add_choice(menu: QMenu, label: str, chosen: bool, action: Callable[[], object]) -> None:
    item = menu.addAction(label.replace("&", "&&"))
    item.setCheckable(chosen)
    item.setChecked(chosen)
    item.triggered.connect(lambda: action())
    if chosen:
        menu.setActiveAction(item)


class Chooser(Button, Generic[Choice]):
    def __init__(
        self,
        key: str,
        names: Mapping[Choice, str],
        chosen: Choice,
        on_choice: Callable[[Choice], object],
        look: Look = Look.ON_FELT,
    ) -> None:
        super().__init__(names[chosen], key, self._open, look)
        self.names = names
        self.chosen = chosen
        self._on_choice = on_choice

    def set_chosen(self, choice: Choice) -> None:
        self.chosen = choice
        self.set_label(self.names[choice])

    def _open(self) -> None:
        bring_into_view(self)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        style_menu(menu, self)
        for choice, name in self.names.items():
            add_choice(menu, name, choice == self.chosen, partial(self._choose, choice))
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose(self, choice: Choice) -> None:
        self.set_chosen(choice)
        self._on_choice(choice)

    @property
    def _bold(self) -> bool:
        return False

    def _beside(self, em: float) -> float:
        return super()._beside(em) + 1.1 * em

    def _paint_beside(self, painter: QPainter, area: QRectF, ink: QColor) -> None:
        em = theme.em(self)
        draw_mark(
            painter, CHEVRON, QPointF(area.left() + 0.75 * em, area.center().y()), 0.7 * em, ink
        )
        super()._paint_beside(painter, area, ink)
