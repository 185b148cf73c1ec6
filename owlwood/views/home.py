"""Where each kind of visitor starts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.access import (
    AdultRequest,
    TabletRequest,
    class_for,
    classes_of,
    tablet_required,
    teacher_required,
)


def front_page(request: HttpRequest) -> HttpResponse:
    return redirect("teacher_home")


@teacher_required
def teacher_home(request: AdultRequest) -> HttpResponse:
    return render(request, "adult.html", {"classes": classes_of(request.user)})


@teacher_required
def class_home(request: AdultRequest, class_id: int) -> HttpResponse:
    return render(request, "class.html", {"school_class": class_for(request, class_id)})


@tablet_required
def pupil_home(request: TabletRequest) -> HttpResponse:
    return render(request, "pupil.html")
