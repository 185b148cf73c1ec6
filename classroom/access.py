"""Who may see whom. Views fetch through these, never by a bare id; an outsider gets 404."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone, translation
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails

from classroom.locks import looks_again
from classroom.models import Pupil, School, SchoolClass, Tablet, User
from classroom.sent_forms import count_once
from classroom.speech_passes import has_pass, pass_for
from classroom.tablets import (
    MUTE_COOKIE,
    TABLET_COOKIE,
    company_of,
    find_tablet,
    mark_seen,
    note_sound,
    was_restarted,
)

View = Callable[..., HttpResponseBase]


class AdultRequest(HttpRequest):
    user: User
    htmx: HtmxDetails


class TabletRequest(HttpRequest):
    tablet: Tablet
    htmx: HtmxDetails


class ListenerRequest(HttpRequest):
    listener: str  # Tells one tablet or adult from another.


def public(view: View) -> View:
    """Marks a view that is open to anybody on purpose, or to whoever holds a secret in its path."""
    return view


def adult_required(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not isinstance(request.user, User):
            return redirect_to_login(request.get_full_path())
        translation.activate(request.user.language)
        with timezone.override(School.current().zone):
            return count_once(request, request.user, lambda: view(request, **kwargs))

    return checked


def teacher_required(view: View) -> View:
    @adult_required
    @wraps(view)
    def checked(request: AdultRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_teacher:
            raise Http404
        return view(request, **kwargs)

    return checked


def administrator_required(view: View) -> View:
    @adult_required
    @wraps(view)
    def checked(request: AdultRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.is_administrator:
            raise Http404
        return view(request, **kwargs)

    return checked


def head_teacher_required(view: View) -> View:
    @adult_required
    @wraps(view)
    def checked(request: AdultRequest, **kwargs: Any) -> HttpResponseBase:
        if not request.user.sees_whole_school:
            raise Http404
        return view(request, **kwargs)

    return checked


def tablet_required(view: View) -> View:
    @looks_again
    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        tablet = find_tablet(request.COOKIES.get(TABLET_COOKIE, ""))
        tablet_request = cast(TabletRequest, request)
        if tablet is None or was_restarted(request.COOKIES):
            way_in = reverse("classroom:join") if tablet else "/"
            return HttpResponseClientRedirect(way_in) if tablet_request.htmx else redirect(way_in)
        mark_seen(tablet, acting=request.method == "POST")
        if "heard" in request.POST:
            note_sound(tablet, silent=request.POST["heard"] != "1")
        elif request.COOKIES.get(MUTE_COOKIE) == "1":
            note_sound(tablet, silent=True)
        translation.activate(tablet.school_class.language)
        tablet_request.tablet = tablet
        response = view(request, **kwargs)
        response["Owlwood-Company"] = company_of(tablet)  # For `resend.js`.
        return response

    return checked


def listener_required(view: View) -> View:
    """Anyone who is signed in, on a tablet or as an adult; or a sign-in page, for its own words."""

    @wraps(view)
    def checked(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if tablet := find_tablet(request.COOKIES.get(TABLET_COOKIE, "")):
            cast(ListenerRequest, request).listener = f"tablet:{tablet.pk}"
        elif isinstance(request.user, User):
            cast(ListenerRequest, request).listener = f"adult:{request.user.pk}"
        elif has_pass(text := request.GET.get("text", ""), request.GET.get("passes", "")):
            cast(ListenerRequest, request).listener = f"page:{pass_for(text)}"
        else:
            raise Http404
        return view(request, **kwargs)

    return checked


def classes_of(teacher: User) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(teachers=teacher)


def pupils_of(teacher: User) -> QuerySet[Pupil]:
    return Pupil.objects.filter(school_class__teachers=teacher).select_related("school_class")


def children_of(parent: User) -> QuerySet[Pupil]:
    return Pupil.objects.filter(guardianships__parent=parent).select_related("school_class")


def class_for(request: AdultRequest, class_id: int) -> SchoolClass:
    return get_object_or_404(classes_of(request.user), pk=class_id)


def pupil_for(request: AdultRequest, pupil_id: int) -> Pupil:
    """A pupil whom this teacher teaches."""
    return get_object_or_404(pupils_of(request.user), pk=pupil_id)


def child_for(request: AdultRequest, pupil_id: int) -> Pupil:
    """This parent's own child."""
    return get_object_or_404(children_of(request.user), pk=pupil_id)


def parent_for(pupil: Pupil, parent_id: int) -> User:
    return get_object_or_404(User, guardianships__pupil=pupil, pk=parent_id)


def teachers() -> QuerySet[User]:
    """The staff, whom every teacher may know by name."""
    return User.objects.filter(is_teacher=True, is_active=True).order_by("name", "pk")


def pupil_on(tablet: Tablet, pupil_id: int) -> Pupil:
    """A pupil who is signed in on this tablet."""
    for pupil in tablet.pupils:
        if pupil.pk == pupil_id:
            return pupil
    raise Http404


def may_reset_password(issuer: User, account: User) -> bool:
    """Whoever holds the link holds the account, so it must open nothing new to a teacher."""
    if issuer.is_administrator:
        return True
    if not issuer.is_teacher or account.is_teacher or account.is_administrator:
        return False
    children = children_of(account)
    return children.exists() and not children.exclude(school_class__teachers=issuer).exists()
