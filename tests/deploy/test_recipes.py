"""deploy/nginx.conf, with only its name, ports and certificate changed, in front of `start`."""

import ssl
import subprocess

import httpx
import pytest

from classroom.cards import card_path
from tests.support.playing import start_table
from tests.support.servers import CHECKOUT, post_form, shared_with_test
from tests.support.services import find_program, free_port, is_listening, wait_until
from tests.support.streams import open_stream

MAIN_CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include owlwood.conf;
}
"""


class Site:
    def __init__(self, launch, folder):
        self.folder = folder
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        variables = {"OWLWOOD_PUBLIC_URL": self.url, "OWLWOOD_TRUSTED_PROXIES": "127.0.0.1"}
        self.servers = [launch.server(**shared_with_test(), **variables) for _ in range(2)]
        self._make_certificate()
        self._write_configuration()
        command = [find_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        self.nginx = launch.process(command)
        wait_until(lambda: is_listening(self.port), "nginx")

    def client(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return httpx.Client(base_url=self.url, verify=trust, trust_env=False, timeout=60)

    def _make_certificate(self):
        flags = (
            "req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=owlwood "
            "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run([find_program("openssl"), *flags.split()], cwd=self.folder, check=True)

    def _write_configuration(self):
        recipe = (CHECKOUT / "deploy" / "nginx.conf").read_text()
        for placeholder, value in {
            ":8001;": f":{self.servers[0].port};",
            ":8002;": f":{self.servers[1].port};",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "owlwood.example.org": "127.0.0.1",
            "/etc/ssl/owlwood": str(self.folder),
        }.items():
            assert placeholder in recipe
            recipe = recipe.replace(placeholder, value)
        (self.folder / "owlwood.conf").write_text(recipe)
        (self.folder / "nginx.conf").write_text(MAIN_CONFIGURATION)


@pytest.fixture
def site(transactional_db, launch, tmp_path):
    return Site(launch, tmp_path)


def test_a_pupil_signs_in_and_follows_a_table_over_https(site, tess, pia, pat):
    table = start_table(tess, [[pia], [pat]])
    tablet = site.client()

    signed_in = post_form(tablet, card_path(pia))

    assert signed_in.status_code == 302
    assert "max-age=31536000" in signed_in.headers["Strict-Transport-Security"]
    assert {cookie.secure for cookie in tablet.cookies.jar} == {True}
    assert [tablet.get(f"/tables/{table.pk}/").status_code for _ in site.servers] == [200, 200]
    with open_stream(tablet, f"/live/tables/{table.pk}/") as stream:
        assert next(stream) >= 0  # It would never come if nginx held the stream back.

    assert (
        tablet.get(f"http://127.0.0.1:{site.plain_port}/").headers["Location"].startswith("https")
    )
    assert site.servers[0].client().get("/join/").headers["Location"] == f"{site.url}/join/"
    assert site.servers[0].client().get("/healthz").status_code == 200

    site.servers[0].kill()
    assert [tablet.get(card_path(pia)).status_code for _ in site.servers] == [200, 200]
    assert card_path(pia) not in site.nginx.log + site.nginx.output
