"""A pupil takes a quiz, or practises. One POST answers and brings the next question."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classroom.access import TabletRequest, pupil_on, tablet_required
from quizzes.access import quiz_on
from quizzes.delivery import practising, taking
from quizzes.delivery.answering import Screen, Sent
from quizzes.family.woodland import walks
from quizzes.models import Assignment
from quizzes.questions.entries import read_entry

LONGEST_KEY = 24


@require_http_methods(["GET", "POST"])
@tablet_required
def take(request: TabletRequest, assignment_id: int) -> HttpResponse:
    quiz, pupils = quiz_on(request.tablet, assignment_id)
    on_tablet = taking.QuizOnTablet(quiz, pupils, request.tablet.is_shared)
    ready = next((pupil for pupil in pupils if str(pupil.pk) == request.POST.get("ready")), None)
    screen = taking.take(on_tablet, _reply(request), ready=ready)
    if not quiz.feedback_at_end:
        return _show(request, screen, quiz, takers=pupils, feedback=screen.answer)
    review = taking.answers_to_review(on_tablet) if screen.stage == "finished" else []
    return _show(request, screen, quiz, takers=pupils, review=review)


@require_http_methods(["GET", "POST"])
@tablet_required
def practise(request: TabletRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_on(request.tablet, pupil_id)
    screen = practising.practise(pupil, _reply(request), shared_tablet=request.tablet.is_shared)
    # The last question's place is gone once it is answered, so the form names its walk too.
    walk = screen.walk or practising.Walk.of(
        request.POST.get("walk") or request.GET.get("walk", "")
    )
    if sent_on := _after_plain_form(request, screen, f"&walk={walk.code}"):
        return sent_on
    feedback = None if "read" in request.GET else screen.answer
    context: dict[str, object] = {
        "pupil": pupil,
        "screen": screen,
        "walk": walk,
        "feedback": feedback,
        "scene": walks.scene_of(walk, screen.done, has_moved=screen.answer is not None),
    }
    if feedback and feedback.needs_reading:
        context["scene_before"] = walks.scene_of(walk, max(screen.done - 1, 0))
    if screen.stage == "finished":
        sharers = request.tablet.pupils
        following = sharers[(sharers.index(pupil) + 1) % len(sharers)]
        context["following"] = None if following == pupil else following
        context["growth"] = walks.growth_of(pupil)
    template = "_screen.html" if request.htmx else "page.html"
    return render(request, f"quizzes/walk/{template}", context)


@require_http_methods(["GET", "POST"])
@tablet_required
def choose_walk(request: TabletRequest, pupil_id: int) -> HttpResponse:
    pupil = pupil_on(request.tablet, pupil_id)
    signposts = walks.signposts_for(pupil)
    strand = request.POST.get("strand")
    is_offered = any(each.place.strand == strand for each in signposts)
    if strand is not None and (is_offered or strand in walks.strands_for(pupil)):
        practising.set_off(pupil, strand)
        return redirect("quizzes:practise", pupil.pk)
    return render(request, "quizzes/walk/choose.html", {"pupil": pupil, "signposts": signposts})


def _reply(request: TabletRequest) -> Sent:
    is_sent = request.method == "POST"
    key = request.POST.get("question", "") if is_sent else request.GET.get("after", "")
    if not key.isalnum() or len(key) > LONGEST_KEY:
        return Sent()
    entry = read_entry(request.POST) if is_sent else None
    return Sent(key, entry, heard=request.POST.get("heard") == "1")


def _after_plain_form(
    request: TabletRequest, screen: Screen, more: str = ""
) -> HttpResponse | None:
    """With scripts off, Back and reload must not offer to send the answer again."""
    if request.method == "POST" and not request.htmx and screen.answer:
        return redirect(f"{request.path}?after={screen.answer.key}{more}")
    return None


def _show(
    request: TabletRequest, screen: Screen, quiz: Assignment, **context: object
) -> HttpResponse:
    if sent_on := _after_plain_form(request, screen):
        return sent_on
    template = "_screen.html" if request.htmx else "page.html"
    return render(
        request, f"quizzes/taking/{template}", {"screen": screen, "quiz": quiz, **context}
    )
