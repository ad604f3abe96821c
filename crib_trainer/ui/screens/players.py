"""Players: choose, add, rename and delete them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout

from crib_trainer.drills.feedback import Tone
from crib_trainer.history import profiles
from crib_trainer.history.profiles import Profile, ProfileNameError
from crib_trainer.ui.screens.keeping import Keeping
from crib_trainer.ui.screens.screen import Screen
from crib_trainer.ui.services import Services
from crib_trainer.ui.widgets.button import Button, Look
from crib_trainer.ui.widgets.panels import Panel, Paper, across, down, side_by_side
from crib_trainer.ui.widgets.prompt import Prompt
from crib_trainer.ui.widgets.row_list import RowList
from crib_trainer.ui.widgets.rows import Row
from crib_trainer.ui.widgets.text import heading, paragraph


class PlayersScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._recorder, self._history = services.recorder, services.recorder.history
        self._players: list[Profile] = []
        self.rows = RowList("Players", same_height=True, follows_pointer=False)
        self.rows.doubleClicked.connect(lambda: self._play_as(self._marked))
        self.keeping = Keeping(services, self._ask_restore)
        self.prompt = Prompt(self._show_list)
        on_paper = partial(Button, look=Look.ON_PAPER)
        play = Button("Play", "Enter", lambda: self._play_as(self._marked), Look.MAIN)
        self._choosing = Paper(
            down(
                heading("Players"),
                paragraph("Each has their own history, review and settings."),
                (self.rows, 1),
                across(
                    (on_paper("Rename", "R", self._ask_rename), 1),
                    (on_paper("Delete", "X", self._ask_delete), 1),
                ),
                across((on_paper("New player", "N", self._ask_new), 1), (play, 1)),
            )
        )
        self._stack = QStackedLayout()
        self._stack.addWidget(self._choosing)
        self._stack.addWidget(self.prompt)
        super().__init__(side_by_side(Panel(self._stack), self.keeping, 50))
        self._recorder.player_changed.connect(self._show_list)

    def press(self, key: str) -> bool:
        return self.rows.move_by_key(key)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_list()

    @property
    def _marked(self) -> Profile:
        return (
            self._players[self.rows.currentIndex().row()]
            if self._players
            else self._recorder.profile
        )

    def _show_list(self) -> None:
        self.take_focus()
        self._stack.setCurrentWidget(self._choosing)
        self.keeping.setEnabled(True)
        self._list(self._players[1:] if self._players[:1] == [self._recorder.profile] else [])
        self._recorder.read(lambda db, _: profiles.everyone(db), self._list)

    def _list(self, players: list[Profile]) -> None:
        current = self._recorder.profile
        others = [player for player in players if player.name.casefold() != current.name.casefold()]
        self._players = [current, *sorted(others, key=lambda player: player.name.casefold())]
        playing = Row((), current.name, "playing", Tone.RIGHT)
        self.rows.set_rows([playing, *(Row((), player.name) for player in self._players[1:])])
        self.rows.point(0)

    def _ask(
        self,
        title: str,
        detail: str,
        agree: str,
        action: Callable[[str], object],
        typed: str | None = None,
    ) -> None:
        self.take_focus()
        self._stack.setCurrentWidget(self.prompt)
        self.keeping.setEnabled(False)
        self.keeping.outcome.setText("")
        self.prompt.ask(title, detail, agree, action, typed)

    def _refuse(self, error: Exception) -> None:
        plain = isinstance(error, ProfileNameError)
        self.prompt.refuse(str(error) if plain else f"That could not be done, because {error}.")

    def _play_as(self, player: Profile) -> None:
        if player.id == self._recorder.profile.id:
            self.player_chosen.emit()
        else:
            self._recorder.switch(lambda: player.name, None, self.player_chosen.emit)

    def _ask_new(self) -> None:
        def create(name: str) -> None:
            self._recorder.switch(
                lambda: self._history.create(name).name, self._refuse, self.player_chosen.emit
            )

        self._ask("New player", "What shall we call them?", "Add", create, "")

    def _ask_rename(self) -> None:
        player = self._marked

        def renamed(after: Profile) -> None:
            if player.id == self._recorder.profile.id:
                self._recorder.rename(after.name)
            self._show_list()

        def rename(name: str) -> None:
            change = partial(profiles.rename, profile=player, typed=name)
            self._recorder.run(partial(self._history.write, change), renamed, self._refuse)

        self._ask("Rename", f"Type a new name for {player.name}.", "Rename", rename, player.name)

    def _ask_delete(self) -> None:
        player = self._marked

        def delete(_: str) -> None:
            job = partial(self._history.delete, player)
            if player.id == self._recorder.profile.id:
                self._recorder.switch(job, self._refuse)
            else:
                self._recorder.run(job, lambda _: self._show_list(), self._refuse)

        detail = f"This removes {player.name} and all of their history. A backup is taken first."
        self._ask("Delete this player?", detail, "Delete", delete)

    def _ask_restore(self, backup: Path) -> None:
        def restore(_: str) -> None:
            self._show_list()
            self.restore_wanted.emit(backup)

        detail = f"Every player’s history is replaced by “{backup.name}”. A backup is taken first."
        self._recorder.run(
            partial(self._history.refusal_of, backup),
            lambda refusal: (
                self.keeping.outcome.setText(f"Nothing was restored, because {refusal}.")
                if refusal
                else self._ask("Restore this backup?", detail, "Restore", restore)
            ),
        )
