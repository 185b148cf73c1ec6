"""Follow links and fill in forms as a browser would, without one."""

import re
from urllib.parse import urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup
from django.urls import resolve

BUTTONS = "button:not([type=button]):not([disabled])"


def pages_from(client, start):
    """Each address that links lead to, with its response. Of addresses that differ only in their
    ids, the first two are followed."""
    waiting, seen = [start], {}
    while waiting:
        address = waiting.pop(0)
        alike = seen.setdefault(re.sub(r"[0-9]+", "0", address), set())
        if address in alike or len(alike) == 2:
            continue
        alike.add(address)
        response = client.get(address)
        page = soup_of(response)
        yield address, response, page
        links = [each["href"] for each in page.find_all("a", href=True)]
        links += [each["src"] for each in page.select("img[src^='/question']")]
        for link in [*links, response.get("Location", "")]:
            target = urldefrag(urljoin(address, link)).url
            if not urlsplit(target).scheme:
                waiting.append(target)


def soup_of(response):
    is_page = response.get("Content-Type", "").startswith("text/html")
    return BeautifulSoup(response.text if is_page else "", "lxml")


def offered_forms(address, page):
    """The method, address and fields that each button sends, with nothing changed."""
    forms, unchanged = {form.get("id"): form for form in page.find_all("form")}, {}
    for control in page.find_all(["input", "select", "textarea"], attrs={"name": True}):
        if not control.has_attr("disabled"):
            fields = unchanged.setdefault(id(_owner(forms, control)), {})
            fields.setdefault(control["name"], []).extend(_values(control))
    for button in page.select(BUTTONS):
        if form := _owner(forms, button):
            fields = dict(unchanged.get(id(form), {}))
            if button.has_attr("name"):
                fields[button["name"]] = [button.get("value", "")]
            target = urljoin(address, button.get("formaction") or form.get("action", ""))
            yield button.get("formmethod") or form.get("method", "get"), target, fields


def form_of(client, address, words, **changes):
    """The address and fields that the button with these words sends."""
    page = soup_of(client.get(address))
    for button in page.select(BUTTONS):
        if button.get_text(strip=True) != words:
            button.decompose()
    _method, target, fields = next(offered_forms(address, page))
    return target, fields | changes


def route_of(address):
    return resolve(urlsplit(address).path).view_name


def _owner(forms, control):
    named = control.get("form")
    return (
        forms.get(named) if named else next((p for p in control.parents if p.name == "form"), None)
    )


def _values(control):
    if control.name == "select":
        chosen = control.select("[selected]") or control.select("option")[:1]
        return [option.get("value", option.text) for option in chosen]
    if control.name == "textarea":
        return [control.text.removeprefix("\n")]
    if control.get("type") in ("checkbox", "radio"):
        return [control.get("value", "on")] * control.has_attr("checked")
    return [] if control.get("type") == "file" else [control.get("value", "")]
