"""For a large `JSONField` that every move reads and writes. What is stored is ordinary JSON."""

import json
from typing import Any

import orjson


class Encoder(json.JSONEncoder):
    def encode(self, o: Any) -> str:
        return orjson.dumps(o).decode()


class Decoder(json.JSONDecoder):
    def decode(self, s: str, _w: Any = None) -> Any:
        return orjson.loads(s)
