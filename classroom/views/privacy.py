from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from classroom.access import public
from classroom.browsers import language_of
from classroom.models import School


@public
@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    translation.activate(language_of(request))
    return render(request, "classroom/privacy.html", {"school": School.current()})
