"""A few buttons in a row, of which one is on."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from crib_trainer.ui.art.painting import text_width
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.panels import Group, across

Choice = TypeVar("Choice")


class Tabs(Group, Generic[Choice]):
    """`choices` gives each a label and a key. The one that is on stands out, and is in bold."""

    def __init__(
        self, choices: Mapping[Choice, tuple[str, str]], changed: Callable[[], object], off: Look
    ) -> None:
        self._changed, self._off = changed, off
        self.buttons = {c: Button(*names, partial(self._choose, c)) for c, names in choices.items()}
        super().__init__(
            across(
                *(
                    (button, round(text_width(button.label, 16, bold=True)) + 55)
                    for button in self.buttons.values()
                )
            ),
            gap=0.3,
        )
        self.set_chosen(next(iter(choices)))

    def set_chosen(self, chosen: Choice) -> None:
        self.chosen = chosen
        for choice, button in self.buttons.items():
            button.setCheckable(True)
            button.setChecked(choice == chosen)
            button.set_look(Look.MAIN if choice == chosen else self._off)

    def choose_next(self) -> None:
        choices = list(self.buttons)
        self._choose(choices[(choices.index(self.chosen) + 1) % len(choices)])

    def _choose(self, choice: Choice) -> None:
        self.set_chosen(choice)
        self._changed()
