"""An invented pupil with a tablet: signing in and answering."""

import asyncio
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from benchmarks.classroom_load.browser import Browser, Failed, Response
from benchmarks.classroom_load.product import SECOND_TRY, Product

ACCURACY = 0.8
TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
QUESTION = re.compile(r'name="question" value="(\w+)"')
ASSETS = re.compile(r'(?:<script [^>]*src|<link rel="stylesheet" href)="([^"]+)"')


class Pupil:
    def __init__(self, product: Product, paths: dict[str, Any]) -> None:
        self.product, self.paths = product, paths
        self.browser = Browser(product.port)
        self.rng = Random(paths["id"])
        self.token = ""
        self.errors = self.browser.errors
        self.confirmed: dict[str, tuple[int, str]] = {}  # Question key: pupil and outcome.

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        try:
            yield
        except Failed as failure:
            self.errors[str(failure)] += 1

    async def think(self, seconds: float, until: float) -> bool:
        """Wait for half to one and a half times this long. False if the time is up by then."""
        wait = seconds * self.rng.uniform(0.5, 1.5)
        await asyncio.sleep(min(wait, until - time.perf_counter()))
        return time.perf_counter() < until - 0.002  # A timer may ring a little early.

    async def open(self, path: str) -> Response:
        page = await self.browser.follow(await self.browser.request(path))
        if found := TOKEN.search(page.text):
            self.token = found[1]
        return page

    async def post(self, path: str, form: dict[str, str]) -> Response:
        form = {"csrfmiddlewaretoken": self.token, **form}
        return await self.browser.request(path, form, by_script=True)

    async def find_own_name(self) -> None:
        await self.open(self.paths["join"])
        await self.open(self._own_page)

    async def sign_in(self) -> None:
        await self.post(self._own_page, {})
        if "owlwood_tablet" not in self.browser.cookies:
            raise Failed("not signed in")

    async def scripts_and_styles_kb(self, path: str) -> float:
        assets = set(ASSETS.findall((await self.open(path)).text))
        return round(sum([len((await self.browser.request(a)).body) for a in assets]) / 1000, 1)

    async def answer(self, path: str, key: str) -> str:
        """Send an answer, right four times in five, and return the reply that confirms it."""
        right = self.rng.random() < ACCURACY
        if (entry := self.product.entry_for(key, right=right)) is None:
            raise Failed("question shown but not stored")
        form = {"question": key, "heard": "1", "entry": entry, "send": "1"}
        reply = (await self.post(path, form)).text
        # A first miss at a table gets no feedback, and its second try may wait behind a move.
        if f'data-feedback="{key}"' not in reply and (right or not self._is_asked_again(key)):
            raise Failed("answer not confirmed")
        self.confirmed[key] = self.paths["id"], "right" if right else "wrong"
        return reply

    def _is_asked_again(self, key: str) -> bool:
        return self.product.entry_for(SECOND_TRY + key[1:], right=True) is not None

    @property
    def _own_page(self) -> str:
        return f"{self.paths['join']}{self.paths['id']}/"
