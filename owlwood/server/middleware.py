"""What every response passes through, in one layer because each layer costs every move."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware

from owlwood.views import errors

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data:",
        "media-src 'self' data: blob:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
# A smaller page crosses Wi-Fi in a few packets either way.
COMPRESS_FROM_BYTES = 6000


def edge_middleware(get_response: Handler) -> Handler:
    # Django pads what it compresses and masks CSRF tokens, which blunts BREACH.
    compressor = GZipMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        refusal = request.META.get("asgi.scope", {}).get("refusal")
        response = errors.error_page(request, refusal) if refusal else get_response(request)
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        if _is_big_page(response):
            compressor.process_response(request, response)
        return response

    return middleware


def _is_big_page(response: HttpResponse) -> bool:
    return (
        not response.streaming
        and response.get("Content-Type", "").startswith("text/html")
        and len(response.content) >= COMPRESS_FROM_BYTES
    )
