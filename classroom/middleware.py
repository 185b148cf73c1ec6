from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]


def visitor_middleware(get_response: Handler) -> Handler:
    """Start in the browser's language; `classroom.access` switches to the class's or adult's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(translation.get_language_from_request(request))
        response = get_response(request)
        # Back must show nothing of whoever had the tablet before.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
