"""What the window says when the history is in trouble."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from crib_trainer.drills.words import counted
from crib_trainer.ui.recorder import Recorder
from crib_trainer.ui.widgets.banner import Banner
from crib_trainer.ui.widgets.panels import Group, down

_QUIT_WARNING = "If you quit now you lose"


class Notices(Group):
    """One banner for trouble that may pass, and one for news, so that neither hides the other."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self.trouble, self.news = Banner(), Banner()
        super().__init__(down(self.trouble, self.news), gap=0.3)
        for banner in (self.trouble, self.news):
            banner.changed.connect(self._fit)
        recorder.trouble_changed.connect(self._tell_trouble)
        recorder.lost.connect(self._tell_loss)
        self._tell_trouble()

    def may_close(self, close: Callable[[], object]) -> bool:
        """Not while any answer exists only in memory, unless the player insists."""
        at_risk = self._recorder.history.unsaved.only_in_memory
        if at_risk:
            self.news.say(
                f"{_QUIT_WARNING} {counted(at_risk, 'unsaved answer')}, "
                f"because {self._recorder.trouble or 'the disk is busy'}.",
                "Quit anyway",
                close,
            )
        return not at_risk

    def restore(self, backup: Path) -> None:
        told = "The backup is restored. What it replaced was backed up first."
        self._replace_history(partial(self._recorder.history.restore, backup), told)

    def _replace_history(self, replace: Callable[[], None], told: str) -> None:
        history, name = self._recorder.history, self._recorder.profile.name

        def job() -> str | None:
            replace()
            return name if history.has_player(name) else None

        def failed(error: Exception) -> None:
            self.news.say(f"Nothing was restored, because {error}. Your history is unchanged.")

        self.news.say("Restoring…")
        self._recorder.switch(job, failed, partial(self.news.say, told))

    def _fit(self) -> None:
        self.setVisible(not (self.trouble.isHidden() and self.news.isHidden()))

    def _tell_trouble(self) -> None:
        cause, waiting = self._recorder.trouble, len(self._recorder.history.unsaved.entries)
        if not waiting and self.news.words.text().startswith(_QUIT_WARNING):
            self.news.say("")
        if cause and waiting:
            answers = "Your answer was" if waiting == 1 else f"{waiting} answers were"
            self.trouble.say(
                f"{answers} not saved to your history, because {cause}. "
                "Nothing is lost: saving will be tried again."
            )
        else:
            self.trouble.say(
                cause and f"Your history cannot be updated at present, because {cause}."
            )

    def _tell_loss(self) -> None:
        history = self._recorder.history
        loss = history.file.losses[-1]
        told = f"Your history could not be opened, because {loss.cause}, so a new one was started."
        if loss.set_aside:
            told += f" The old file is untouched, in the folder “{loss.set_aside}”."
        decline = partial(self._recorder.run, history.file.losses.forget, lambda _: None)
        if loss.backup_day is None:
            self.news.say(f"{told} There is no backup.", declined=decline)
            return
        day = date.fromisoformat(loss.backup_day)
        told += f" The newest good backup is from {day.day} {day:%B %Y}."
        done = "The backup is restored, along with any answers given in the new history."
        self.news.say(
            told, "Restore it", partial(self._replace_history, history.make_good, done), decline
        )
