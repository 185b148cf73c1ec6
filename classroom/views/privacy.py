from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from classroom.access import public
from classroom.browsers import tablet_of
from classroom.models import School, User


@public
@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        translation.activate(request.user.language)
    elif tablet := tablet_of(request):
        translation.activate(tablet.school_class.language)
    return render(request, "classroom/privacy.html", {"school": School.current()})
