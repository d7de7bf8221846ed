import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_the_demo_works_from_a_plain_install_outside_the_checkout(tmp_path):
    """With none of the development tools, which can hide a missing dependency."""
    programs = tmp_path / "venv" / "bin"
    for command in [
        [sys.executable, "-m", "venv", programs.parent],
        [programs / "pip", "install", "--quiet", "--constraint", ROOT / "requirements.lock", ROOT],
        [programs / "estimation", "arena", "hard", "medium", "--deals", "2"],
        [programs / "estimation", "demo", "--rounds", "6"],
    ]:
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=1200)
        assert done.returncode == 0, done.stderr
    assert "Verdict: SOUND" in done.stdout
    (service,) = programs.parent.glob("lib/*/site-packages/service")
    assert (service / "web" / "index.html").exists() and (service / "locale" / "ar.po").exists()
