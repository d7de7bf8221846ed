import os
from pathlib import Path

import pytest

from estimation.embedded.data_dir import claimed, default_data_dir, urls_in_use
from estimation.failure import Failure


def refusal(data_dir):
    with pytest.raises(Failure) as caught, claimed(data_dir):
        pass
    return str(caught.value)


def test_a_directory_is_made_private_and_has_one_user_at_a_time(tmp_path):
    with claimed(tmp_path / "new" / "data") as data_dir:
        assert data_dir.stat().st_mode & 0o777 == 0o700
        assert f"in use by process {os.getpid()}" in refusal(data_dir)
    with claimed(data_dir) as again:
        assert again == data_dir


def test_an_existing_directory_keeps_its_permissions(tmp_path):
    tmp_path.chmod(0o750)
    with claimed(tmp_path):
        assert tmp_path.stat().st_mode & 0o777 == 0o750


def test_what_cannot_be_a_directory_is_explained(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "loop").symlink_to("loop")
    assert "is not a directory" in refusal(tmp_path / "file")
    assert "Not a directory" in refusal(tmp_path / "file" / "data")
    assert "symbolic links" in refusal(tmp_path / "loop")
    assert "too long" in refusal(tmp_path / ("x" * 300))


def test_a_directory_that_others_control_is_refused(tmp_path, monkeypatch):
    tmp_path.chmod(0o777)
    assert "Every user can write" in refusal(tmp_path)
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert "belongs to another user" in refusal(tmp_path)


def test_a_missing_directory_has_no_urls(tmp_path):
    assert urls_in_use(tmp_path / "missing") is None


@pytest.mark.parametrize(
    ("user", "xdg", "expected"),
    [
        (0, "/xdg", "/var/lib/estimation"),
        (1000, "/xdg", "/xdg/estimation"),
        (1000, "", "/home/player/.local/share/estimation"),
        (1000, "relative", "/home/player/.local/share/estimation"),
    ],
)
def test_the_default_directory_depends_on_the_user(monkeypatch, user, xdg, expected):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setenv("HOME", "/home/player")
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert default_data_dir() == Path(expected)
