"""Review: the mistakes that are due, and all past answers."""

from enum import Enum, auto
from functools import cached_property

from PySide6.QtWidgets import QStackedLayout

from crib_trainer.ui.screens.due import DueMistakes
from crib_trainer.ui.screens.past import PastAnswers
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.widgets.nav import Modes


class Page(Enum):
    DUE = auto()
    PAST = auto()


class ReviewScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._page = Page.DUE
        self.modes = self._pages = Modes(
            {Page.DUE: ("Due now", "Q"), Page.PAST: ("Browse", "W")}, self.turn_to
        )
        self.due = DueMistakes(services)
        self._stack = QStackedLayout()
        self._stack.addWidget(self.due)
        super().__init__(self._stack)
        self.due.practice_wanted.connect(self.practice_wanted)
        self.turn_to(Page.DUE)

    @cached_property
    def past(self) -> PastAnswers:
        past = PastAnswers(self._services)
        past.practice_wanted.connect(self.practice_wanted)
        self._stack.addWidget(past)
        return past

    def turn_to(self, page: Page) -> None:
        self._page = page
        self._pages.set_chosen(page)
        self.take_focus()
        self._stack.setCurrentWidget(self._shown)

    def press(self, key: str) -> bool:
        return self._shown.press(key)

    @property
    def _shown(self) -> Screen:
        return self.due if self._page is Page.DUE else self.past
