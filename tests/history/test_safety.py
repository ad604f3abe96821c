import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from random import Random

import pytest

from crib_trainer.drills.game.saving import resumed
from crib_trainer.drills.game.sheet import Sheet
from crib_trainer.history import database, derived, schema
from crib_trainer.history.backups import Reason
from crib_trainer.history.errors import StorageError
from crib_trainer.history.games import saved_game
from tests.histories import fill, history_in, stored
from tests.history.kill_stress import kill_repeatedly
from tests.players import NOON, answered

HAND = "7C 8D 2H KS QS"
FIXTURES = Path(__file__).parent / "versions"
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and permissions")


@pytest.fixture
def history(tmp_path):
    history = history_in(tmp_path / "data")
    fill(history, "Ann", 60, 3, Random(1))
    history.close()
    return history


def run_sql(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for statement in statements:
            db.execute(statement)


def foreign(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


def scribbled(path):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'attempts'"
        ).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


DAMAGE = {
    "empty": lambda path: os.truncate(path, 0),
    "halved": lambda path: os.truncate(path, path.stat().st_size // 8192 * 4096),
    "clipped": lambda path: os.truncate(path, path.stat().st_size - 9),
    "text": lambda path: path.write_text("Dear diary,\n" * 40),
    "foreign": foreign,
    "scribbled": scribbled,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_set_aside_untouched_and_the_good_backup_outlives_the_rotation(history, damage):
    answers = stored(history)
    DAMAGE[damage](history.file.path)
    damaged = history.file.path.read_bytes()
    history.look_after()
    (loss,) = history.file.losses
    assert (history.file.folder / loss.set_aside / "history.sqlite3").read_bytes() == damaged
    for day in range(12):
        later = history_in(history.file.folder, NOON + timedelta(day))
        later.add(later.profile(), answered(HAND))
        later.close()
    history_in(history.file.folder).make_good()
    assert (stored(history, "Ann"), len(stored(history, "Player"))) == (answers, 12)
    assert not history_in(history.file.folder).file.losses


def test_a_journal_is_set_aside_with_its_file(history):
    os.truncate(history.file.path, 0)
    history.file.path.with_name("history.sqlite3-journal").write_bytes(b"what was left")
    history.add(history.recovering(history.profile), answered(HAND))
    assert (
        history.file.folder / history.file.losses[0].set_aside / "history.sqlite3-journal"
    ).read_bytes() == b"what was left"
    assert len(stored(history)) == 1


def test_a_missing_file_offers_the_newest_backup_that_is_good(history):
    history.file.back_up(Reason.DELETE)
    newest, older = history.file.backups.newest_first()
    scribbled(newest.path)
    history.file.path.unlink()
    history.profile()
    assert history.file.losses[0].backup.startswith(f"{older.number:05}")


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_never_backed_up_or_restored(history, tmp_path, damage):
    bad = Path(shutil.copy(history.file.path, tmp_path / "bad.sqlite3"))
    DAMAGE[damage](bad)
    with pytest.raises(StorageError):
        history.restore(bad)
    assert len(stored(history)) == 60
    before = history.file.backups.newest_first()
    shutil.copy(bad, history.file.path)
    with pytest.raises(StorageError):
        history.file.back_up(Reason.DAILY)
    assert [*history.file.backups.folder.iterdir()] == [backup.path for backup in before]


def test_backups_rotate_by_order_whatever_the_clock_says(history):
    days = [*range(12), -9000]
    for day in days:
        history_in(history.file.folder, NOON + timedelta(day)).look_after()
    kept = [backup.day for backup in history.file.backups.newest_first()]
    assert kept == [str((NOON + timedelta(day)).date()) for day in days[:-11:-1]]


def test_a_backup_moves_everything_and_a_restore_keeps_what_it_replaces(history, tmp_path):
    history.use(history.profile()._replace(settings={"count-level": "total"}))
    history.back_up_to(tmp_path / "my #1 backup%.sqlite3")
    other = history_in(tmp_path / "other computer")
    other.add(other.create("Bo"), answered(HAND))
    other.restore(tmp_path / "my #1 backup%.sqlite3")
    assert (other.profile(), stored(other)) == (history.profile(), stored(history))
    other.restore(next(other.file.backups.folder.glob("*before-restore*")))
    assert len(stored(other, "Bo")) == 1


def test_a_newer_file_is_refused_and_left_as_it_is(history, tmp_path):
    profile, backup = history.profile(), history.file.backups.newest_first()[0].path
    run_sql(history.file.path, "PRAGMA user_version = 99")
    newer = history.file.path.read_bytes()
    for job in (
        history.look_after,
        lambda: history.add(profile, answered(HAND)),
        lambda: history.restore(backup),
        lambda: history_in(tmp_path / "elsewhere").restore(history.file.path),
    ):
        with pytest.raises(StorageError, match="newer version"):
            job()
    assert history.file.path.read_bytes() == newer


@pytest.mark.parametrize("version", range(1, schema.current_version() + 1))
def test_a_file_of_each_version_opens_whole(tmp_path, version):
    shutil.copy(FIXTURES / f"{version}.sqlite3", tmp_path / "history.sqlite3")
    history = history_in(tmp_path)
    assert (history.profile().name, history.profile().settings) == ("Zoë", {"count-level": "total"})
    assert (len(stored(history, "Ann")), stored(history)[0].cards) == (30, HAND)

    assert resumed(history.read(history.profile(), saved_game)).sheet == Sheet.replay(
        stored(history)[-1]
    )

    def dump(db):
        return [row for row in sorted(db.iterdump()) if row.startswith("INSERT")]

    as_written = history.write(dump)
    history.write(derived.rebuild)
    assert history.write(dump) == as_written


def test_a_migration_backs_up_first_and_is_all_or_nothing(history, monkeypatch):
    answers, version = stored(history), schema.current_version()
    step = ["ALTER TABLE attempts ADD COLUMN note", "not SQL"]
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    with pytest.raises(sqlite3.OperationalError):
        history.profile()
    assert database.check_header(history.file.path) == version
    step.pop()
    assert stored(history) == answers
    assert database.check_header(history.file.path) == version + 1
    backup = history.file.backups.newest_first()[0]
    assert (backup.reason, database.check_header(backup.path)) == (Reason.UPGRADE, version)
    history.restore(backup.path)
    assert stored(history) == answers


def test_an_answer_refused_by_a_lock_survives_a_restart_and_is_saved_once(history, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE_SECONDS", 0.01)
    profile = history.profile()
    with closing(sqlite3.connect(history.file.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="another program"):
            history.add(profile, answered(HAND))
        with pytest.raises(StorageError, match="another program"):
            history.file.back_up(Reason.DAILY)
    history_in(history.file.folder).save_waiting()
    history.save_waiting()
    assert stored(history)[60:] == [answered(HAND)]


IN_TROUBLE = """
import os, resource, signal, sys
from pathlib import Path
import fsrs
from crib_trainer.history.errors import StorageError
from tests.histories import history_in, stored
from tests.players import answered

history = history_in(Path(sys.argv[1]), spare=Path(sys.argv[2]))
profile, attempt = history.profile(), answered("7C 8D 2H KS QS")
if sys.argv[3] == "full":
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
elif os.geteuid() == 0:
    os.seteuid(65534)  # Permissions do not bind root.
try:
    history.add(profile, attempt)
except StorageError as error:
    print(error, history.unsaved.only_in_memory, len(stored(history)))
if sys.argv[3] == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    history.save_waiting()
"""


@posix_only
@pytest.mark.parametrize(
    ("trouble", "said"), [("full", "full or not working 1 60"), ("read-only", "read-only 0 60")]
)
def test_a_full_or_read_only_disk_loses_nothing(history, trouble, said):
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o777)
        folder, spare = (
            Path(shutil.copytree(history.file.folder, Path(scratch, "data"))),
            Path(scratch, "spare"),
        )
        folder.chmod(0o555 if trouble == "read-only" else 0o755)
        command = [sys.executable, "-B", "-c", IN_TROUBLE, folder, spare, trouble]
        assert said in subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2])
        folder.chmod(0o755)
        next_time = history_in(folder, spare=spare)
        next_time.save_waiting()
        assert stored(next_time)[60:] == [answered(HAND)]


def test_a_kill_at_any_moment_loses_no_answer_that_was_shown(tmp_path):
    outcome = kill_repeatedly(tmp_path, 5, Random(3))
    assert outcome.shown > 0
    assert (outcome.lost, outcome.unreadable) == (0, 0)


def test_two_losses_in_a_row_are_both_made_good(history):
    for _ in range(2):
        os.truncate(history.file.path, 5000)
        ann = history.recovering(lambda: history.profile("Ann"))
        history.add(ann, answered(HAND, right=False))
        history.close()
    history.make_good()
    os.truncate(history.file.path, 5000)
    history.look_after()
    history.make_good()
    assert len(stored(history, "Ann")) == 62
