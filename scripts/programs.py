"""The programs that tests need beside Python's packages: finding them, and getting them."""

import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONDA_TOOLS = ROOT / ".tools" / "servers"
NAMES = {
    "Chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "PostgreSQL": ("initdb",),
    "Redis": ("redis-server", "valkey-server"),
    "nginx": ("nginx",),
}
CONDA_PACKAGES = {"PostgreSQL": "postgresql", "Redis": "redis-server", "nginx": "nginx"}


def find(title):
    debian_postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ.get("PATH", ""), *debian_postgresql, "/usr/sbin", CONDA_TOOLS / "bin"]
    path = os.pathsep.join(map(str, folders))
    found = (shutil.which(name, path=path) for name in NAMES.get(title, (title,)))
    return next(filter(None, found), None)


def missing():
    return [title for title in NAMES if not find(title)]


def get_missing(python):
    """Get what can be had without asking for a password. Returns what is still missing."""
    if missing() and find("apt-get") and os.geteuid() == 0:
        subprocess.call(["bash", str(ROOT / ".ci" / "install")])
    packages = [CONDA_PACKAGES[title] for title in missing() if title in CONDA_PACKAGES]
    conda = find("micromamba") or find("mamba") or find("conda")
    if packages and conda and not CONDA_TOOLS.exists():
        channel = ["--override-channels", "--channel", "conda-forge"]
        subprocess.call([conda, "create", "--yes", "--prefix", CONDA_TOOLS, *channel, *packages])
    return [title for title in missing() if title != "Chromium" or not _get_chromium(python)]


def _get_chromium(python):
    """Playwright's own build. It fetches nothing if it has it already."""
    return subprocess.call([python, "-m", "playwright", "install", "--no-shell", "chromium"]) == 0
