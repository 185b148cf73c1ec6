"""Installing as a school would: into an empty environment, away from the checkout."""

import shutil
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

from scripts import bootstrap, translations
from tests.support.servers import CHECKOUT, product_environment
from tests.support.services import find_program


def run(*command, cwd):
    result = subprocess.run(
        command, cwd=cwd, env=product_environment(), capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def uv(*arguments, cwd):
    """From uv's cache if it can, so that only a first run needs the network."""
    try:
        return run(find_program("uv"), "--offline", *arguments, cwd=cwd)
    except AssertionError:
        return run(find_program("uv"), *arguments, cwd=cwd)


@pytest.fixture
def repository(tmp_path):
    """The working tree as a new clone would have it: no compiled catalogue, no environment."""
    git, folder = find_program("git"), tmp_path / "repository"
    names = run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT)
    for name in names.split("\0"):
        if (CHECKOUT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, folder / name)
    run(git, "init", cwd=folder)
    run(git, "add", ".", cwd=folder)
    run(git, "-c", "user.name=Test", "-c", "user.email=", "commit", "-m", "Test", cwd=folder)
    return folder


def wheel(repository):
    uv("build", "--python", sys.executable, cwd=repository)  # By way of the source archive.
    (built,) = repository.glob("dist/*.whl")
    return built


def git_url(repository):
    return f"git+{repository.as_uri()}"


def test_a_wheel_and_a_git_url_each_install_and_serve_the_demo(repository, tmp_path, launch):
    """They share the dependencies and the demo's weeks, which take most of the time."""
    venv, locked = tmp_path / "venv", tmp_path / "locked.txt"
    locked.write_text(uv("export", "--frozen", "--no-emit-project", "--no-hashes", cwd=repository))
    uv("venv", "--python", sys.executable, venv, cwd=tmp_path)
    languages = translations.existing_languages()
    for source in (git_url, wheel):
        uv("pip", "install", "--python", venv, "-c", locked, source(repository), cwd=tmp_path)
        out_of_reach = repository.rename(tmp_path / "out-of-reach")
        compiled = venv.rglob("owlwood/locale/*/*/*.mo")
        assert sorted(path.parts[-3] for path in compiled) == languages

        flags = ["--demo", "--data-dir", str(tmp_path / "data")]
        server = launch.server(
            *flags, program=[bootstrap.program(venv, "owlwood")], PYTHONPATH=None
        )
        assert_it_serves_the_demo(server, languages)

        server.kill()
        uv("pip", "uninstall", "--python", venv, "owlwood", cwd=tmp_path)
        out_of_reach.rename(repository)


def assert_it_serves_the_demo(server, languages):
    assert server.data_dir.name == "demo"
    assert len(server.links) >= 3
    for link in server.links.values():
        client = server.client()
        page = client.get(link, follow_redirects=True)
        assert page.status_code == 200
        parts = BeautifulSoup(page.text, "html.parser").select("img, script[src], link[href]")
        addresses = {part.get("src") or part["href"] for part in parts}
        assert {address.split("/")[1] for address in addresses} >= {"static", "pictures"}
        assert {client.get(address).status_code for address in addresses} == {200}
    for language in languages:
        page = server.client().get("/nowhere/", headers={"Accept-Language": language})
        assert translations.read(language)["There is nothing here"].string in page.text
