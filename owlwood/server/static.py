"""Scripts and styles, read and compressed once, under addresses that change with their content.

There are few, so they are served from memory and no step has to collect them first.
"""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.files.storage import Storage
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# Windows takes these from its registry, where they are often wrong.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class StaticFile:
    content: bytes
    compressed: bytes
    content_type: str
    version: str


class VersionedStorage(Storage):
    """Gives `{% static %}` its addresses."""

    def url(self, name: str | None) -> str:
        address = f"{settings.STATIC_URL}{name}"
        return f"{address}?v={_load(name).version}" if name in _paths() else address


@require_safe
def static_file(request: HttpRequest, name: str) -> HttpResponse:
    if name not in _paths():
        raise Http404
    file = _load(name)
    is_current = request.GET.get("v") == file.version
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if is_current else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(file.content, file.content_type, headers=headers)
    headers["Content-Encoding"] = "gzip"
    return HttpResponse(file.compressed, file.content_type, headers=headers)


@cache
def _paths() -> dict[str, Path]:
    listed: list[tuple[str, Any]] = [
        entry for finder in finders.get_finders() for entry in finder.list([])
    ]
    return {Path(name).as_posix(): Path(storage.path(name)) for name, storage in listed}


@cache
def _load(name: str) -> StaticFile:
    path = _paths()[name]
    content = path.read_bytes()
    content_type = CONTENT_TYPES.get(path.suffix) or mimetypes.guess_type(name)[0]
    return StaticFile(
        content,
        gzip.compress(content),
        content_type or "application/octet-stream",
        hashlib.sha256(content).hexdigest()[:12],
    )
