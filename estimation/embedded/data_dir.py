"""The data directory: where it is, who may use it, and the private files in it."""

import fcntl
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from estimation.failure import Failure


def default_data_dir() -> Path:
    return user_directory(root="/var/lib", variable="XDG_DATA_HOME", in_home=".local/share")


def user_directory(*, root: str, variable: str, in_home: str) -> Path:
    """A system directory for root, whose home Postgres cannot enter; the XDG one for everyone else."""
    if os.geteuid() == 0:
        return Path(root, "estimation")
    chosen = Path(os.environ.get(variable, ""))
    return (chosen if chosen.is_absolute() else Path.home() / in_home) / "estimation"


@contextmanager
def claimed(data_dir: Path, part: str = "serve") -> Iterator[Path]:
    """Create the directory and lock it, or one server's part of it. A lock dies with its process."""
    try:
        data_dir = _absolute(data_dir)
        own_directory(data_dir, mode=0o700)
        lock = os.open(data_dir / f"{part}.lock", os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise Failure(f"Cannot use {data_dir} as the data directory: {error.strerror}.") from error
    try:
        if not _take(lock):
            holder = os.read(lock, 16).decode(errors="replace")
            raise Failure(
                f"The data directory {data_dir} is in use by "
                f"{f'process {holder}' if holder.isdecimal() else 'another process'}. "
                "Stop that one, or choose another directory."
            )
        with suppress(OSError):  # the pid only improves the message above
            os.ftruncate(lock, 0)
            os.write(lock, str(os.getpid()).encode())
        yield data_dir
    finally:
        os.close(lock)


def urls_in_use(data_dir: Path) -> tuple[str, str] | None:
    """DATABASE_URL and REDIS_URL, if both servers are running on this directory."""
    postgres, redis = url_in_use(data_dir, "postgres"), url_in_use(data_dir, "redis")
    return (postgres, redis) if postgres and redis else None


def url_in_use(data_dir: Path, server: str) -> str | None:
    """The URL of "postgres" or "redis", if it is running on this directory."""
    data_dir = _absolute(data_dir)
    try:
        with (data_dir / f"{server}.lock").open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return (data_dir / f"{server}.url").read_text().strip()
            return None
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Failure(f"Cannot read the data directory {data_dir}: {error.strerror}.") from error


def own_directory(path: Path, mode: int) -> None:
    """Make the directory if it is missing. Refuse one in which another user could swap files."""
    try:
        path.mkdir(mode, parents=True)
        path.chmod(mode)  # whatever the umask
    except FileExistsError:
        pass
    status = path.stat()
    if not stat.S_ISDIR(status.st_mode):
        raise Failure(f"{path} is not a directory.")
    if status.st_uid != os.geteuid():
        raise Failure(
            f"{path} belongs to another user (id {status.st_uid}). "
            "Run as that user, or choose a directory of your own."
        )
    if status.st_mode & stat.S_IWOTH:
        raise Failure(f"Every user can write to {path}. Use a directory inside it, or `chmod o-w` it.")


def write_private(path: Path, text: str) -> None:
    """Replace a file whole, readable by its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    try:
        draft.unlink(missing_ok=True)
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(text)
        draft.replace(path)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from error


def _absolute(path: Path) -> Path:
    # Path's own methods raise RuntimeError on a link loop or an unknown `~user`.
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def _take(lock: int) -> bool:
    for _ in range(5):  # `url_in_use` holds a free lock for an instant
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return True
        except BlockingIOError:
            time.sleep(0.02)
    return False
