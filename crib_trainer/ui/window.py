"""The main window: the sidebar, a notice when there is one, and the current screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from crib_trainer.drills.count.deal import Deal
from crib_trainer.ui import theme
from crib_trainer.ui.keys import KeyRouter
from crib_trainer.ui.screens.count import CountScreen
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.sidebar import Sidebar
from crib_trainer.ui.widgets.banner import Banner
from crib_trainer.ui.widgets.panels import Group, across, down

SCREEN_KEYS = {"Count": "Ctrl+1"}


class MainWindow(QWidget):
    def __init__(self, services: Services, first: Deal | None = None) -> None:
        super().__init__()
        self.services = services
        self.setWindowTitle("Crib Trainer")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFont(theme.font(theme.em_for(theme.SMALLEST_WINDOW)))
        self.banner = Banner()
        self.sidebar = Sidebar(SCREEN_KEYS, self.open_screen)
        self.count = CountScreen(services, first)
        self._screens = QStackedLayout()
        self._screens.addWidget(self.count)
        content = Group(down(self.banner, (self._screens, 1)), margin=0.6, gap=0.6)
        layout = across(self.sidebar, (content, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        self.setLayout(layout)
        self._keys = KeyRouter(self, services.recorder, lambda key: self.current.press(key))
        self.open_screen("Count")

    def open_screen(self, name: str) -> None:
        self.current: Screen = self.count
        self._screens.setCurrentWidget(self.current)
        self.sidebar.set_current(name, self.current.modes)
        self.current.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keys.take(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.em_for(self.size()) != theme.em(self):
            self.setFont(theme.font(theme.em_for(self.size())))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.services.recorder.worker.close()
