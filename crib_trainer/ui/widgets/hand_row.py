"""The cards that the player may lay, each with its key."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from crib_trainer.drills.feedback import Tone
from crib_trainer.rules import Card
from crib_trainer.ui import theme
from crib_trainer.ui.preferences import Restyled
from crib_trainer.ui.widgets.card import KEY_EMS, TALL, CardButton, in_order


class HandRow(QWidget, Restyled):
    """A card keeps its place and key when others have gone."""

    def __init__(self, choose: Callable[[Card], object]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._choose = choose
        self._dealt: Sequence[Card] = ()
        self._held: Collection[Card] = ()
        self.buttons = [CardButton(str(place + 1)) for place in range(4)]
        for button in self.buttons:
            button.setParent(self)
            button.clicked.connect(partial(self._chosen, button))

    def lay_out(self, dealt: Sequence[Card], held: Collection[Card]) -> None:
        self._dealt, self._held = dealt, held
        self.pick(())
        self.restyle()

    def restyle(self) -> None:
        picked = [button.card for button in self.buttons if button.card and button.isChecked()]
        for button, card in zip(self.buttons, in_order(self._dealt), strict=False):
            button.set_card(card)
            button.setVisible(card in self._held)
        self.mark(())
        self.pick(picked)

    def pick(self, cards: Collection[Card]) -> None:
        for button in self.buttons:
            button.setChecked(button.card in cards)

    def mark(self, cards: Collection[Card]) -> None:
        for button in self.buttons:
            button.point(Tone.HINT if button.card in cards else None, dimmed=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        keys = KEY_EMS * theme.em(self)
        width = max(1, int(min(self.width() / 4, (self.height() - keys) / TALL)))
        for place, button in enumerate(self.buttons):
            button.setGeometry(place * (self.width() // 4), 0, width, round(width * TALL + keys))

    def _chosen(self, button: CardButton, checked: bool = False) -> None:
        button.setChecked(not button.isChecked())  # Its owner says what is picked.
        if button.card:
            self._choose(button.card)
