"""Serve part of a file. Safari plays no audio from a server that cannot."""

import re

from django.http import HttpResponse

_ONE_RANGE = re.compile(r"bytes=([0-9]{0,15})-([0-9]{0,15})")


def ranged_response(content: bytes, content_type: str, wanted: str) -> HttpResponse:
    """`wanted` is the Range header. One that is not a single byte range is ignored (RFC 9110)."""
    size, found = len(content), _ONE_RANGE.fullmatch(wanted)
    headers = {"Accept-Ranges": "bytes"}
    status = 200
    if found and any(found.groups()):
        first, last = found.groups()
        start = int(first) if first else max(size - int(last), 0)
        end = min(int(last) + 1, size) if first and last else size
        content = content[start:end]
        status = 206 if content else 416
        headers["Content-Range"] = f"bytes {f'{start}-{end - 1}' if content else '*'}/{size}"
    headers["Content-Length"] = str(len(content))
    return HttpResponse(content, content_type, status, headers=headers)
