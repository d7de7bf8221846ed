"""A server's loopback port and password, remembered across restarts as a URL in a private file."""

import secrets
import socket
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from estimation.embedded.data_dir import write_private

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    port: int
    password: str = field(repr=False)


def remembered_address(file: Path, template: str) -> Address:
    """Last time's password, and its port if still free. The template has `{password}`, `{host}`, `{port}`."""
    try:
        last = urlsplit(file.read_text().strip())
        port, password = last.port, last.password
    except (FileNotFoundError, ValueError):
        port, password = None, None
    port = free_port(preferred=port or 0)
    if not (password and password.isascii() and password.isalnum()):  # it goes into SQL and redis.conf
        password = secrets.token_hex(24)
    url = template.format(password=password, host=LOOPBACK, port=port)
    write_private(file, url + "\n")
    return Address(url, port, password)


def free_port(preferred: int = 0) -> int:
    try:
        probe = socket.create_server((LOOPBACK, preferred))
    except OSError:
        probe = socket.create_server((LOOPBACK, 0))
    with probe:
        return int(probe.getsockname()[1])
