import csv

import pytest

from crib_trainer.history import profiles
from crib_trainer.history.errors import StorageError
from crib_trainer.history.export import export_csv
from crib_trainer.history.profiles import ProfileNameError
from tests.histories import history_in, stored
from tests.players import answered

HAND = "7C 8D 2H KS QS"
NAMES = [
    "Zoë",
    'O\'Neil "Pegs"',
    "../a\\b",
    "<b>Al</b>",
    "=1+1",
    "@x;=2",
    "-",
    "'; DROP TABLE profiles",
    "王",
]


@pytest.mark.parametrize("name", NAMES)
def test_any_name_is_kept_and_never_exported_as_a_formula(tmp_path, name):
    history = history_in(tmp_path)
    history.add(history.create(name), answered(HAND))
    assert history_in(tmp_path).profile().name == name
    export_csv(history, history.profile(), tmp_path / "out.csv")
    text = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    (row,) = csv.DictReader(text)
    assert row["player"].replace("'", "") == name.replace("'", "")
    assert list(row.values())[:7] == ["2027-01-04 12:00:00", "count", HAND, "2", "2", "1", "5.0"]
    for separator in ",;":
        cells = [cell for line in csv.reader(text, delimiter=separator) for cell in line]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)


def test_names_that_look_alike_are_one_player(tmp_path):
    history = history_in(tmp_path)
    zoe = history.create("Zoë  Ash")
    assert history.profile(" zoe\u0308 ash\n").id == zoe.id
    with pytest.raises(ProfileNameError, match="already a player called Zoë Ash"):
        history.create("ZOË ASH")
    with pytest.raises(ProfileNameError, match="already"):
        history.write(lambda db: profiles.rename(db, profiles.new_profile("Bo"), "zoë ash"))
    assert history.write(lambda db: profiles.rename(db, zoe, "ZOË ASH")).name == "ZOË ASH"


@pytest.mark.parametrize(
    ("name", "cause"), [("\u200b ", "needs a name"), ("x" * 61, "60"), ("a\0", "character")]
)
def test_a_bad_name_says_why(tmp_path, name, cause):
    with pytest.raises(ProfileNameError, match=cause):
        history_in(tmp_path).create(name)


def test_deleting_takes_a_backup_and_leaves_the_others(tmp_path):
    history = history_in(tmp_path)
    for name in ("Ann", "Bo"):
        history.add(history.create(name), answered(HAND, right=False))
    history.delete(history.profile("Bo"))
    assert (history.profile().name, len(stored(history, "Ann")), stored(history, "Bo")) == (
        "Ann",
        1,
        [],
    )
    history.restore(history.file.backups.newest_first()[0].path)
    assert len(stored(history, "Bo")) == 1


def test_an_answer_for_a_player_deleted_in_another_window_is_kept(tmp_path):
    history = history_in(tmp_path)
    ann = history.create("Ann")
    history_in(tmp_path).delete(ann)
    history.add(ann, answered(HAND))
    assert len(stored(history, "Ann")) == 1


def test_nothing_is_written_over_the_history_itself(tmp_path):
    history = history_in(tmp_path)
    history.add(history.create("Ann"), answered(HAND))
    with pytest.raises(StorageError, match="the history file itself"):
        export_csv(history, history.profile(), history.file.path)
    with pytest.raises(StorageError, match="the history file itself"):
        history.back_up_to(history.file.path)
    assert len(stored(history)) == 1
