"""`python download.py PREFIX SPEC...` installs conda-forge packages.

A process of its own, so that Ctrl-C stops it at once and the installer's threads stay out of the server.
"""

import asyncio
import os
import shutil
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def download(prefix: Path, specs: list[str]) -> None:
    downloads = prefix / "downloads"
    records = await solve(
        ["conda-forge"], specs, gateway=Gateway(downloads / "index"), virtual_packages=VirtualPackage.detect()
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Downloading {len(records)} packages, {megabytes:.0f} MB.", file=sys.stderr, flush=True)
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=sys.stderr.isatty())
    shutil.rmtree(downloads)


if __name__ == "__main__":
    try:
        asyncio.run(download(Path(sys.argv[1]), sys.argv[2:]))
    except Exception as error:
        print(str(error).strip(), file=sys.stderr, flush=True)
        os._exit(1)
    os._exit(0)  # the installer's native threads must not race the interpreter's shutdown
