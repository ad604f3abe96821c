"""The main window: the sidebar, any notices, and the current screen."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from crib_trainer.drills.attempt import Drill
from crib_trainer.drills.count.deal import Deal
from crib_trainer.drills.skills import Skill
from crib_trainer.ui import theme
from crib_trainer.ui.keys import KeyRouter
from crib_trainer.ui.notices import Notices
from crib_trainer.ui.screens.places import Place, make_screen
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.sidebar import Sidebar
from crib_trainer.ui.tabbing import tab
from crib_trainer.ui.widgets.panels import Panel, across, down

_FIRST_PAINT_MS = 50
_PRACTICE_PLACES = {
    Drill.COUNT: Place.COUNT,
    Drill.CALL: Place.PEGGING,
    Drill.PLAY: Place.PEGGING,
    Drill.BEST_CARD: Place.PEGGING,
    Drill.DISCARD: Place.DISCARD,
    Drill.GAME: Place.GAME,
}


class MainWindow(QWidget):
    current: Screen

    def __init__(self, services: Services, first: Deal | None = None) -> None:
        super().__init__()
        self.services = services
        self._recorder = services.recorder
        self._first = first
        self._insisted = False
        self.screens: dict[Place, Screen] = {}
        self.place = Place.COUNT
        self.setWindowTitle("Crib Trainer")
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFont(theme.font(theme.SMALLEST_EM))
        self.notices = Notices(self._recorder)
        self.sidebar = Sidebar(self.go_to)
        self._stack = QStackedLayout()
        content = Panel(down(self.notices, (self._stack, 1)), margin=0.6, gap=0.6)
        layout = across(self.sidebar, (content, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        self.setLayout(layout)
        self._keys = KeyRouter(self, services, lambda key: self.current.press(key))
        self._recorder.overview_changed.connect(self._show_player)
        self._recorder.player_changed.connect(self._start_afresh)
        self._show_player()
        self.go_to(Place.COUNT)
        QTimer.singleShot(_FIRST_PAINT_MS, self, self._recorder.start)

    def go_to(self, place: Place) -> None:
        self.setFocus()
        if place not in self.screens:
            screen = self.screens[place] = make_screen(place, self.services, self._first)
            self._first = None
            screen.practice_wanted.connect(self._practise)
            screen.restore_wanted.connect(self.notices.restore)
            screen.player_chosen.connect(lambda: self.go_to(Place.COUNT))
            self._stack.addWidget(screen)
        self.place, self.current = place, self.screens[place]
        self._stack.setCurrentWidget(self.current)
        self.sidebar.set_current(place, self.current.modes)
        self.current.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._keys.take(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        tab(self, self.sidebar, forward)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.em_for(self.size()) != theme.em(self):
            self.setFont(theme.font(theme.em_for(self.size())))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._insisted or self.notices.may_close(self._insist):
            self.hide()  # The closing backup of a long history takes a moment.
            self.services.thinker.close()
            self._recorder.close()
        else:
            event.ignore()

    def _insist(self) -> None:
        self._insisted = True
        self.close()

    def _practise(self, drill: Drill, skill: Skill | None) -> None:
        self.go_to(_PRACTICE_PLACES[drill])
        self.current.practise(drill, skill)

    def _show_player(self) -> None:
        self.sidebar.show_player(self._recorder.profile.name, self._recorder.overview.due)

    def _start_afresh(self) -> None:
        """Nothing of one player's hand or round may be left for the next."""
        self.services.thinker.forget()
        self.setFocus()
        for place in set(self.screens) - {Place.PLAYERS}:
            screen = self.screens.pop(place)
            for widget in filter(None, (screen, screen.modes)):
                widget.hide()
                widget.deleteLater()
        self.go_to(self.place)
