"""A pupil's way in, by the class's code or their own card, and out again."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from classroom import browsers, codes
from classroom.access import public
from classroom.cards import find_card
from classroom.locks import looks_again
from classroom.models import ClassCode, Pupil, Tablet
from classroom.seating import LEFT_TABLET_AGE, LEFT_TABLET_COOKIE, SitsElsewhere, missing_partners
from classroom.tablets import add_to_tablet, was_restarted
from classroom.throttle import TooManyGuesses
from classroom.views.keypads import ask_picture_password, digits_after_key


@public
def join(request: HttpRequest) -> HttpResponse:
    tablet = browsers.tablet_of(request)
    if tablet and "entered" not in request.POST:
        return _come_back(request, tablet)
    entered = digits_after_key(request.POST, codes.LONGEST_CODE)
    if request.method != "POST" or "key" in request.POST:
        return _keypad(request, entered)
    if len(entered) < codes.SHORTEST_CODE:
        return _keypad(request, entered, _("Tap all the numbers of the code."))
    try:
        code = codes.find_by_digits(entered)
    except TooManyGuesses:
        return _keypad(request, "", _("Scan the QR code, or ask your teacher."), status=429)
    if code is None:
        return _keypad(request, "", _("That is not the code. Try again."))
    return redirect(code.path)


@public
@require_safe
def pick_pupil(request: HttpRequest, token: str) -> HttpResponse:
    code = _enter(token)
    if code is None:
        return _ended(request)
    pupils = code.school_class.active_pupils().values_list("pk", "display_name", "animal")
    tablet = browsers.tablet_of(request)
    context = {
        "school_class": code.school_class,
        "pupils": pupils,
        "signed_in": tablet.pupils if tablet and tablet.class_code_id == code.pk else [],
    }
    return render(request, "classroom/join/pick.html", context)


@public
@looks_again
def confirm_pupil(request: HttpRequest, token: str, pupil_id: int) -> HttpResponse:
    code = _enter(token)
    if code is None:
        return _ended(request)
    pupil = get_object_or_404(
        code.school_class.active_pupils().select_related("sign_in"), pk=pupil_id
    )
    if request.method != "POST":
        return render(request, "classroom/join/confirm.html", {"pupil": pupil, "back": code.path})
    if asking := ask_picture_password(request, pupil, code.path):
        return asking
    response = _go_on(request, pupil, code)
    browsers.sign_in_pupil(request, response, pupil, code=code)
    return response


@public
@looks_again
def card(request: HttpRequest, token: str) -> HttpResponse:
    """The picture password is printed on the card, so it is not asked for."""
    card = find_card(token)
    if card is None:
        return _keypad(request, "", _("This card does not work. Ask your teacher."), status=404)
    pupil = card.pupil
    translation.activate(pupil.school_class.language)
    tablet = browsers.tablet_of(request)
    is_other_class = tablet and tablet.school_class != pupil.school_class
    if tablet and (is_other_class or tablet.at_home or pupil in tablet.pupils):
        tablet = None
    if request.method != "POST":
        context = {"pupil": pupil, "back": reverse("classroom:join"), "classmates_tablet": tablet}
        return render(request, "classroom/join/confirm.html", context)
    if tablet and "together" in request.POST:
        try:
            add_to_tablet(tablet, [pupil])
        except SitsElsewhere as refusal:
            return sits_elsewhere(request, refusal, reverse("pupil_home", query={"go": 1}))
        return _recognised(request)
    # A pupil who has a seat in a lesson is signed out with it, however they came in.
    code = codes.current_code(pupil.school_class)
    code = code if code and code.group_of(pupil) else None
    response = _go_on(request, pupil, code)
    browsers.sign_in_pupil(request, response, pupil, code=code, card=card)
    return response


@public
@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    # The front page knows whether another group is waiting for this tablet.
    response = redirect("/" if browsers.last_code(request) else "classroom:join")
    browsers.sign_out_pupils(request, response)
    return response


def to_play(request: HttpRequest) -> HttpResponse:
    path = reverse("pupil_home", query={"go": 1})
    return HttpResponseClientRedirect(path) if "HX-Request" in request.headers else redirect(path)


def sits_elsewhere(request: HttpRequest, refusal: SitsElsewhere, back: str) -> HttpResponse:
    context = {"pupil": refusal.pupil, "number": refusal.table_number, "back": back}
    return render(request, "classroom/join/elsewhere.html", context)


def _come_back(request: HttpRequest, tablet: Tablet) -> HttpResponse:
    """Pupils who are signed in need no code, as after Back."""
    if request.method == "POST":
        return _recognised(request)
    if not was_restarted(request.COOKIES):
        return to_play(request)
    translation.activate(tablet.school_class.language)
    names = ", ".join(pupil.display_name for pupil in tablet.pupils)
    context = {"school_class": tablet.school_class, "pupils": tablet.pupils, "names": names}
    return render(request, "classroom/join/still_here.html", context)


def _recognised(request: HttpRequest) -> HttpResponse:
    response = to_play(request)
    browsers.note_recognised(response)
    return response


def _go_on(request: HttpRequest, pupil: Pupil, code: ClassCode | None) -> HttpResponse:
    left = pupil.sign_in.tablet_id if hasattr(pupil, "sign_in") else None
    if not (code and missing_partners(code, [pupil], left_tablet=left)):
        return to_play(request)
    response = redirect("classroom:companion")
    response.set_cookie(
        LEFT_TABLET_COOKIE,
        str(left or 0),
        max_age=LEFT_TABLET_AGE,
        secure=settings.IS_HTTPS,
        httponly=True,
        samesite="Lax",
    )
    return response


def _enter(token: str) -> ClassCode | None:
    """The live code with this token. From here on the pages speak its class's language."""
    code = codes.live_codes().select_related("school_class").filter(token=token).first()
    if code:
        translation.activate(code.school_class.language)
    return code


def _ended(request: HttpRequest) -> HttpResponse:
    return _keypad(request, "", _("That lesson is over. Ask your teacher for the new code."), 404)


def _keypad(
    request: HttpRequest, entered: str, notice: str = "", status: int = 200
) -> HttpResponse:
    context = {"entered": entered, "notice": notice, "longest": codes.LONGEST_CODE}
    return render(request, "classroom/join/code.html", context, status=status)
