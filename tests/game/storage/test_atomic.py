import os
import sys
from pathlib import Path

import pytest

from assets.errors import UserError
from game.storage.atomic import check_output, drafting, file_name_for, unused_path, write_atomically


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "我的 file.json"
    path.write_text("old")
    return path


@pytest.fixture
def scanner(monkeypatch):
    """Denies so many renamings, as a virus scanner on Windows does."""

    def hold(times):
        denials, replace = iter(range(times)), Path.replace

        def held(draft, target):
            if next(denials, None) is not None:
                raise PermissionError(13, "Access is denied")
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", held)
        monkeypatch.setattr("assets.replacing.RETRY_WAITS_S", (0, 0, 0))

    return hold


def test_a_file_that_is_held_for_a_moment_is_still_written(path, scanner):
    scanner(3)
    write_atomically(path, "new")
    assert path.read_text() == "new"


def test_a_file_that_stays_held_is_kept_and_reported(path, scanner):
    scanner(4)
    with pytest.raises(UserError, match="Access is denied"):
        write_atomically(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_an_unwritable_folder_is_tried_once(path, monkeypatch):
    tries = []

    def denied(name, *_):
        tries.append(name)
        raise PermissionError(13, "Access is denied")

    with monkeypatch.context() as patch, pytest.raises(UserError, match="Access is denied"):
        patch.setattr(os, "open", denied)
        write_atomically(path, "new")
    assert len(tries) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes, and links need a privilege")
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    path.chmod(0o640)
    write_atomically(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o640)


def test_interrupted_work_leaves_the_old_file_and_no_draft(path):
    with pytest.raises(KeyboardInterrupt), drafting(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_only_an_approved_file_may_be_replaced(path):
    with pytest.raises(UserError, match="already exists"):
        check_output(path)
    check_output(path, replaces=lambda found: found.read_text() == "old")
    check_output(unused_path(path))
    assert unused_path(path).name == "我的 file-2.json"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
def test_a_shared_file_can_be_read_by_others_and_a_players_own_cannot(tmp_path, home):
    before = os.umask(0o022)
    try:
        write_atomically(tmp_path / "shared.toml", "")
        write_atomically(tmp_path / "secret.json", "", private=True)
        write_atomically(home / "own.json", "")
    finally:
        os.umask(before)
    paths = (tmp_path / "shared.toml", tmp_path / "secret.json", home / "own.json")
    assert [path.stat().st_mode & 0o777 for path in paths] == [0o644, 0o600, 0o600]


@pytest.mark.parametrize(
    ("words", "stem"),
    [
        ("CON", "CON_"),
        ("lpt1", "lpt1_"),
        ("nul.x", "nul_.x"),
        ("../3B: a?", "_3B_ a_"),
        ("...", "_"),
        ("三班", "三班"),
    ],
)
def test_any_words_make_a_file_name_that_windows_allows(words, stem):
    assert file_name_for(words, ".toml") == f"{stem}.toml"
