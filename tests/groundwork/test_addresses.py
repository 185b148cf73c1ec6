from types import SimpleNamespace

import pytest

from groundwork import addresses


@pytest.fixture
def laptop(monkeypatch, settings):
    """Invented adapters. Their addresses are only ever written down."""
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in [
            ("lo", "127.0.0.1"),
            ("Hyper-V Virtual Ethernet Adapter", "198.51.100.1"),
            ("wlan0", ("2001:db8::7", 0, 0)),
            ("wlan0", "192.0.2.7"),
        ]
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    settings.LISTEN_HOST = "0.0.0.0"


@pytest.mark.parametrize(
    ("browsed", "listening", "public", "expected"),
    [
        ("localhost:8000", "0.0.0.0", "", "http://192.0.2.7:8000/join/"),
        ("[::1]", "::", "", "http://192.0.2.7/join/"),
        ("laptop.local:8000", "0.0.0.0", "", "http://laptop.local:8000/join/"),
        ("127.0.0.1:8000", "127.0.0.1", "", "http://127.0.0.1:8000/join/"),
        ("localhost:8000", "0.0.0.0", "https://owl.example", "https://owl.example/join/"),
    ],
)
def test_links_are_for_other_devices(laptop, rf, settings, browsed, listening, public, expected):
    settings.LISTEN_HOST, settings.PUBLIC_URL = listening, public
    assert addresses.absolute_url(rf.get("/", headers={"Host": browsed}), "/join/") == expected


@pytest.mark.parametrize(
    "host", ["192.0.2.7:8000", "[2001:db8::7]:80", "LAPTOP", "a.local.", "a.school.example:443"]
)
def test_a_schools_own_hosts_are_accepted(settings, host):
    settings.PUBLIC_HOSTS = [".school.example"]
    assert addresses.is_our_host(host)


@pytest.mark.parametrize("host", ["", "[", "other.example", "192.0.2.7.example", "a.local.example"])
def test_other_hosts_are_not(settings, host):
    settings.PUBLIC_HOSTS = [".school.example"]
    assert not addresses.is_our_host(host)
