"""Any cards, typed or picked, and what they score."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from crib_trainer.rules import Card, format_cards
from crib_trainer.rules.notation import LONGEST_TEXT
from crib_trainer.ui.screens.analyse.findings import Findings, Reading, analyse
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.card_spread import CardSpread
from crib_trainer.ui.widgets.deck import Deck
from crib_trainer.ui.widgets.field import Field
from crib_trainer.ui.widgets.message import Message
from crib_trainer.ui.widgets.panels import Felt, across, down, side_by_side
from crib_trainer.ui.widgets.reminders import pointers
from crib_trainer.ui.widgets.tabs import Tabs
from crib_trainer.ui.widgets.tally import Tally

_READINGS = {
    Reading.HAND: ("Hand", "F5"),
    Reading.CRIB: ("Crib", "F6"),
    Reading.PLAY: ("The play", "F7"),
}
_OFFERS = {
    "Five cards": "The count, with the starter last, and how rare it is.",
    "Four cards": "The score with every starter.",
    "Six cards": "Which two to discard.",
    "The play": "What each card pegs, in the order laid.",
}


class AnyCards(Screen):
    def __init__(self, services: Services) -> None:
        self._thinker = services.thinker
        self.field = Field("Cards")
        self.field.setMaxLength(LONGEST_TEXT + 1)  # So that too much is refused, and not cut short.
        self.field.setPlaceholderText("Type cards, such as 6778 8")
        self.field.textChanged.connect(self._analyse)
        self.field.returnPressed.connect(self.field.selectAll)
        self._reading = Reading.HAND
        self.readings = Tabs(_READINGS, self._choose_reading, Look.ON_FELT)
        self.cards, self.message, self.deck = CardSpread(), Message(), Deck(self._pick)
        top = across((self.field, 1), Button("Clear", "Esc", self._clear, Look.ON_FELT))
        felt = Felt(
            down(top, self.readings, (self.cards, 27), (self.message, 26), (self.deck, 47)), 0.5
        )
        self._offers = pointers(_OFFERS)
        self.tally = Tally(self._offers)
        self._copy = Button("Copy", "Ctrl+C", self._copy_text, Look.ON_PAPER)
        self.tally.add_option(self._copy)
        self.tally.footer.hide()
        self.tally.rows.pointed.connect(lambda place: self.cards.lift(self.found.rows[place].lifts))
        super().__init__(side_by_side(felt, self.tally, 66))
        self.setFocusProxy(self.field)
        self._show(analyse("", Reading.HAND))

    def press(self, key: str) -> bool:
        """Typing goes to the field, wherever the focus was."""
        if len(key) == 1 or key == "Space":
            self.field.setFocus()
            self.field.insert(" " if key == "Space" else key)
            return True
        return self.tally.rows.move_by_key(key)

    def _clear(self) -> None:
        self.field.clear()
        self.field.setFocus()

    def _pick(self, card: Card) -> None:
        known = self.found.cards
        without = format_cards(other for other in known if other != card)
        self.field.setText(without if card in known else f"{self.field.text()} {card}".strip())

    def _choose_reading(self) -> None:
        self._reading = self.readings.chosen
        self._analyse()

    def _analyse(self) -> None:
        self.field.setFocus()
        self._thinker.ask(partial(analyse, self.field.text(), self._reading), self._show)

    def _show(self, found: Findings) -> None:
        self.found = found
        self.message.say(found.said)
        self.cards.lay_out(found.cards, starter=bool(found.total))
        self.deck.mark(found.cards)
        self.readings.set_chosen(Reading.PLAY if len(found.cards) > 6 else self._reading)
        six = len(found.cards) == 6
        self.readings.buttons[Reading.HAND].set_label("Their crib" if six else "Hand")
        self.readings.buttons[Reading.CRIB].set_label("Your crib" if six else "Crib")
        self._copy.set_label("Copy")
        self._copy.setVisible(bool(found.title))
        if found.total:
            self.tally.show_breakdown(found.title, found.rows, found.total, found.spoken)
        elif found.title:
            self.tally.show_rows(found.title, found.rows, found.headings)
        else:
            self.tally.show_page("What to ask", self._offers)

    def _copy_text(self) -> None:
        QGuiApplication.clipboard().setText(self.found.text)
        self._copy.set_label("Copied")
        self.field.setFocus()
