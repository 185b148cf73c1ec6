"""A parent's pages."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom.access import AdultRequest, adult_required, child_for, children_of, public
from classroom.phones import may_play_at_home
from groundwork.addresses import is_reachable_from_home
from quizzes.delivery.assigning import open_work
from quizzes.family import digest
from quizzes.family.answers import answer_rows, answers_to_show, week_start
from quizzes.family.report import effort_of, report_on
from quizzes.models import Subscription
from quizzes.models.family import Printout
from quizzes.views.parent_reports import report_download

ANSWERS_ON_A_PAGE = 50


@require_safe
@adult_required
def family(request: AdultRequest) -> HttpResponse:
    children = list(children_of(request.user))
    players = list(filter(may_play_at_home, children))
    context = {
        "players": players,
        "reports": [report_on(child) for child in children],
        "homework": [work for work in open_work(players) if work.assignment.homework],
        "can_send_mail": digest.can_send_mail(),
        "wants_digest": digest.wants_digest(request.user),
        "works_from_home": is_reachable_from_home(),
    }
    return render(request, "quizzes/family/family.html", context)


@require_safe
@adult_required
def child_answers(request: AdultRequest, pupil_id: int) -> HttpResponse:
    child = child_for(request, pupil_id)
    page = Paginator(answers_to_show(child), ANSWERS_ON_A_PAGE).get_page(request.GET.get("page"))
    rows, since = answer_rows(page), week_start()
    earlier = answers_to_show(child).filter(answered_at__lte=since).count()
    context = {
        "child": child,
        "page": page,
        "effort": effort_of(child),
        "recent_rows": [row for row in rows if row.answer.answered_at > since],
        "earlier_rows": [row for row in rows if row.answer.answered_at <= since],
        # With nothing recent, the effort has counted these already.
        "earlier": earlier if earlier < page.paginator.count else 0,
    }
    return render(request, "quizzes/family/answers.html", context)


@require_safe
@adult_required
def child_report_pdf(request: AdultRequest, pupil_id: int) -> HttpResponse:
    kind = Printout.WITH_SHEET if request.GET.get("kind") == "sheet" else Printout.REPORT
    return report_download(request.user, child_for(request, pupil_id), request.user.language, kind)


@require_POST
@adult_required
def choose_digest(request: AdultRequest) -> HttpResponse:
    wanted = request.POST.get("wanted") == "yes"
    digest.set_wanted(request.user, wanted)
    messages.success(
        request, _("The weekly e-mail is on.") if wanted else _("The weekly e-mail is off.")
    )
    return redirect("quizzes:family")


@csrf_exempt  # A mail program posts here with no cookie (RFC 8058); the token is the proof.
@require_http_methods(["GET", "HEAD", "POST"])
@public
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since mail filters open links too."""
    parent = get_object_or_404(Subscription, token=token).parent
    translation.activate(parent.language)
    if request.method == "POST":
        digest.set_wanted(parent, False)
    context = {"wants_digest": digest.wants_digest(parent)}
    return render(request, "quizzes/family/unsubscribe.html", context)
