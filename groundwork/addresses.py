"""Addresses at which other devices reach this server. Nothing here connects to anything."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import validate_host

EVERY_INTERFACE = ("0.0.0.0", "::")
# Names that nobody on the internet can register and point at a school's server.
LOCAL_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")
VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "veth", "tun", "utun", "tap", "vbox", "vmnet", "wg")
VIRTUAL_WORDS = ("virbr", "virtual", "vmware", "vpn", "tailscale")


def absolute_url(request: HttpRequest, path: str) -> str:
    """An address for a tablet or a phone, even if the teacher is browsing `localhost`."""
    if settings.PUBLIC_URL:
        return f"{settings.PUBLIC_URL}{path}"
    host = request.get_host()
    parts = urlsplit(f"//{host}")
    if is_own_machine(parts.hostname or "") and (reachable := reachable_hosts()):
        host = with_port(reachable[0], parts.port)
    return f"{request.scheme}://{host}{path}"


def is_reachable_from_home() -> bool:
    """As far as the settings say. This machine's own address counts, for trying things out:
    no tablet could open it, so no school runs on it. The demo counts too."""
    host = urlsplit(settings.PUBLIC_URL).hostname or ""
    return settings.IS_DEMO or (bool(host) and (is_own_machine(host) or not is_private(host)))


def is_private(host: str) -> bool:
    """Whether this number or name means nothing outside one network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.rstrip(".").endswith(LOCAL_NAMES)


def reachable_hosts() -> list[str]:
    """Where tablets can find the server, the likeliest first; empty if they cannot."""
    if settings.LISTEN_HOST in EVERY_INTERFACE:
        return network_addresses()
    return [] if is_own_machine(settings.LISTEN_HOST) else [settings.LISTEN_HOST]


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses: real adapters before those of containers and tunnels."""
    found = [
        (_is_virtual(adapter.nice_name), IPv4Address(entry.ip).is_link_local, entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str) and not is_own_machine(entry.ip)
    ]
    found.sort(key=lambda entry: (entry[1], entry[0]))
    return [address for _, _, address in found]


def _is_virtual(adapter_name: str) -> bool:
    name = adapter_name.lower()
    return name.startswith(VIRTUAL_ADAPTERS) or any(word in name for word in VIRTUAL_WORDS)


def with_port(host: str, port: int | None) -> str:
    host = f"[{host}]" if ":" in host else host
    return host if port in (None, 80) else f"{host}:{port}"


def is_own_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def is_our_host(host_header: str) -> bool:
    """A school's addresses change, so any number or local name will do. A public name must be
    listed, or a web page could point its own name at this server and read the replies."""
    try:
        host = (urlsplit(f"//{host_header}").hostname or "").rstrip(".")
    except ValueError:
        return False
    try:
        ip_address(host)
    except ValueError:
        is_local = bool(host) and ("." not in host or host.endswith(LOCAL_NAMES))
        return is_local or validate_host(host, settings.PUBLIC_HOSTS)
    return True
