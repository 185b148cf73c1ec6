"""What differs on a school's computers, as far as it can be tried on any."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import wave
from importlib.util import find_spec
from pathlib import Path

import pytest

from groundwork.speech import speaker
from scripts import bootstrap
from tests.support.servers import CHECKOUT
from tests.support.services import find_program


def test_the_voice_finds_its_data_under_a_long_polish_path(tmp_path):
    packages = tmp_path / ("Małgorzata " * 18).strip()
    packages.mkdir()
    (packages / "espeakng_loader").symlink_to(Path(find_spec("espeakng_loader").origin).parent)
    order = {"text": "siedem", "language": "pl", "model": "", "path": str(packages / "7.wav")}
    reply = subprocess.check_output(
        [sys.executable, "-P", speaker.__file__],
        input=json.dumps(order).encode(),
        env=os.environ | {"PYTHONPATH": str(packages)},
    )
    assert json.loads(reply) == {"problem": ""}
    with wave.open(order["path"]) as sound:
        assert sound.getnframes() > sound.getframerate() / 3


@pytest.mark.parametrize(
    ("platform", "target", "has_driver"),
    [
        ("win-arm64", "aarch64-pc-windows-msvc", False),
        ("win-amd64", "x86_64-pc-windows-msvc", True),
    ],
)
def test_uv_can_plan_the_first_install_on_windows(
    platform, target, has_driver, monkeypatch, tmp_path
):
    plans = []

    def plan(command, purpose, env):
        flags = ["--dry-run", "--offline", "--python-platform", target]
        command = [part for part in command if part != "--quiet"] + flags
        plans.append(subprocess.run(command, cwd=CHECKOUT, env=env, capture_output=True, text=True))

    monkeypatch.setattr(sysconfig, "get_platform", lambda: platform)
    monkeypatch.setattr(bootstrap, "VENV", tmp_path / "venv")
    monkeypatch.setattr(bootstrap, "find_uv", lambda: find_program("uv"))
    monkeypatch.setattr(bootstrap, "_run", plan)
    bootstrap._sync(for_development=False)
    (done,) = plans
    assert done.returncode == 0, done.stderr
    assert ("psycopg-binary" in done.stderr) == has_driver


def test_a_laptop_needs_neither_of_the_packages_that_windows_on_arm_lacks(launch):
    without = "import sys; sys.modules.update(psycopg=None, psycopg_binary=None, yaml=None)"
    start = f"{without}; from owlwood import cli; cli.main()"
    server = launch.server(program=[sys.executable, "-c", start], PYTHONPATH=CHECKOUT)
    assert server.client().get(server.links["First teacher"]).status_code == 200


def test_a_32_bit_python_is_told_so(monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(SystemExit, match="64-bit"):
        bootstrap.prepare(for_development=False)


def test_compose_passes_every_variable_that_is_not_a_folder():
    documented = re.findall(
        r"(?m)^\| `(\w+)` \|", (CHECKOUT / "docs/administrators/server.md").read_text("utf-8")
    )
    passed = re.findall(r"(?m)^    ([A-Z_]+):", (CHECKOUT / "deploy/compose.yaml").read_text())
    assert {name for name in documented if not name.endswith("_DIR")} == set(passed)


@pytest.mark.parametrize(
    "unit", sorted((CHECKOUT / "deploy").glob("*.service")), ids=lambda unit: unit.name
)
def test_a_unit_has_a_home_that_it_may_read(unit):
    lines = unit.read_text().splitlines()
    assert {"Environment=HOME=/var/lib/owlwood", "StateDirectory=owlwood"} <= set(lines)
