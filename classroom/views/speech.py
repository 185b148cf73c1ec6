"""The server's voice, for signed-in tablets and adults."""

import re

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classroom.access import ListenerRequest, listener_required
from groundwork.speech import Busy, Unspeakable, recording
from groundwork.speech.ranges import ranged_response

LONGEST_TEXT = 300  # speech.js sends a longer one in parts.
_SPACES_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f]+")


@require_safe
@listener_required
def speech(request: ListenerRequest) -> HttpResponse:
    """202 means that the recording is being made: ask again."""
    text = _SPACES_AND_CONTROLS.sub(" ", request.GET.get("text", "")).strip()
    language = request.GET.get("language", "")
    if language not in dict(settings.LANGUAGES):
        return _status(400, _("Owlwood does not speak this language."))
    if not 0 < len(text) <= LONGEST_TEXT:
        return _status(400, _("Send from 1 to %(most)s characters.") % {"most": LONGEST_TEXT})
    try:
        path = recording(text, language, request.listener)
        sound = path.read_bytes() if path else None
    except Busy:
        return _status(429, _("Too many texts are waiting to be spoken."))
    except (Unspeakable, OSError):
        return _status(503, _("The server could not speak this text."))
    if sound is None:
        return _status(202, "")
    response = ranged_response(sound, "audio/wav", request.headers.get("Range", ""))
    response["Cache-Control"] = "private, max-age=3600"
    return response


def _status(status: int, reason: str) -> HttpResponse:
    headers = {"Retry-After": "1"} if status in (202, 429) else {}
    return HttpResponse(reason, "text/plain; charset=utf-8", status, headers=headers)
