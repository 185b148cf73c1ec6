"""Serve the pictures and the font straight from the packages that hold them."""

import gzip
from functools import lru_cache
from pathlib import Path

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from groundwork.fonts import FONT_PATH
from groundwork.pictures import picture_path


@require_safe
def picture(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return _asset(request, picture_path(name), "image/svg+xml")
    except LookupError:
        raise Http404 from None


@require_safe
def font(request: HttpRequest) -> HttpResponse:
    return _asset(request, FONT_PATH, "font/ttf")


def _asset(request: HttpRequest, path: Path, content_type: str) -> HttpResponse:
    headers = {"Cache-Control": "public, max-age=2592000", "Vary": "Accept-Encoding"}
    if "gzip" not in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(path.read_bytes(), content_type, headers=headers)
    return HttpResponse(
        _compressed(path), content_type, headers=headers | {"Content-Encoding": "gzip"}
    )


@lru_cache(maxsize=256)
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes())
