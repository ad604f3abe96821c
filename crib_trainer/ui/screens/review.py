"""Review: the mistakes that are due, and all past answers."""

from crib_trainer.ui.screens.due import DueMistakes
from crib_trainer.ui.screens.paged import Page, PagedScreen
from crib_trainer.ui.screens.past import PastAnswers
from crib_trainer.ui.services import Services

_PAGES = {"due": Page("Due now", "Q", DueMistakes), "past": Page("Browse", "W", PastAnswers)}


class ReviewScreen(PagedScreen):
    def __init__(self, services: Services) -> None:
        super().__init__(services, _PAGES, "due")
