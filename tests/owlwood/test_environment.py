import pytest
from django.core.exceptions import ImproperlyConfigured

from owlwood import environment


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("OWLWOOD_PUBLIC_URL", "owl.example"),
        ("OWLWOOD_PUBLIC_URL", "https://owl.example/school"),
        ("OWLWOOD_TRUSTED_PROXIES", "127.0.0.1,nginx"),
        ("OWLWOOD_TRUSTED_PROXIES", "10.0.0.1/8"),
        ("REDIS_URL", "127.0.0.1:6379"),
        ("REDIS_URL", "redis://:hush@127.0.0.1:port/0"),
        ("REDIS_URL", "redis://:hush@127.0.0.1/first"),
        ("DATABASE_URL", "postgresql://me:hush@127.0.0.1"),
        ("DATABASE_URL", "sqlite://:memory:"),
    ],
)
def test_a_bad_value_is_named_but_not_repeated(name, value, monkeypatch, tmp_path):
    monkeypatch.setenv(name, value)
    read = {
        "OWLWOOD_PUBLIC_URL": environment.public_url,
        "OWLWOOD_TRUSTED_PROXIES": environment.trusted_proxies,
        "REDIS_URL": environment.redis_url,
        "DATABASE_URL": lambda: environment.database(tmp_path),
    }
    with pytest.raises(ImproperlyConfigured, match=name) as raised:
        read[name]()
    assert "hush" not in str(raised.value)


def test_an_address_of_postgresql_may_change_the_time_limits(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgresql:///owlwood?connect_timeout=9")
    options = environment.database(tmp_path)["OPTIONS"]
    assert (options["connect_timeout"], options["keepalives_idle"]) == (9, 15)


@pytest.mark.parametrize("name", ["OWLWOOD_SECRET_KEY", "OWLWOOD_VOICES_DIR"])
def test_a_doubtful_value_is_named_but_not_repeated(name, monkeypatch):
    assert list(environment.doubts()) == []
    monkeypatch.setenv(name, "hush")
    (doubt,) = environment.doubts()
    assert name in doubt
    assert "hush" not in doubt
