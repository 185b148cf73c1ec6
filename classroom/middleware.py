import re
from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]
# SQLite raises an error for such a number in some lookups, where it should find nothing.
_IMPOSSIBLE_ID = re.compile(r"/[0-9]{19,}/")


def visitor_middleware(get_response: Handler) -> Handler:
    """Start in the browser's language; `classroom.access` switches to the class's or adult's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        translation.activate(translation.get_language_from_request(request))
        if _IMPOSSIBLE_ID.search(request.path):
            raise Http404
        response = get_response(request)
        # Back must show nothing of whoever had the tablet before.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
