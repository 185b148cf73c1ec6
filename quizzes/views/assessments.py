"""A term's assessment: choosing its dates, reading and editing the drafts, and sharing them."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import audit
from classroom.access import AdultRequest, class_for, teacher_required
from classroom.models import Pupil
from classroom.views import posted
from groundwork.files.export import download
from quizzes.access import assessment_for, term_for
from quizzes.assessment import keeping
from quizzes.assessment.drafts import Paragraph, fingerprint, paragraphs_for, pupils_in
from quizzes.assessment.evidence import grounds_for
from quizzes.forms.assessments import TermForm, TextForm, likely_term
from quizzes.models import Term

PAGE_OR_FORM = ["GET", "HEAD", "POST"]


@require_http_methods(PAGE_OR_FORM)
@teacher_required
def terms(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    blank = Term(school_class=school_class)
    form = TermForm(posted(request), instance=blank, initial=likely_term(school_class))
    if form.is_valid():
        return redirect("quizzes:term", keeping.open_term(form.instance).pk)
    is_here = Q(assessments__pupil__school_class=school_class)
    shared = Count("assessments__shared_at", filter=is_here)
    listed = school_class.terms.annotate(shared=shared).order_by("-until", "-pk")
    context = {"school_class": school_class, "tab": "progress", "form": form, "terms": listed}
    return render(request, "quizzes/assessment/terms.html", context)


@require_safe
@teacher_required
def term(request: AdultRequest, term_id: int) -> HttpResponse:
    term = term_for(request, term_id)
    paragraphs = paragraphs_for(term, pupils_in(term))
    to_share = [each for each in paragraphs if each.can_be_shared]
    return _page(request, "term", term, paragraphs=paragraphs, to_share=to_share)


@require_http_methods(PAGE_OR_FORM)
@teacher_required
def term_settings(request: AdultRequest, term_id: int) -> HttpResponse:
    term = term_for(request, term_id)
    if "delete" in request.POST:
        keeping.delete_term(request.user, term)
        messages.success(request, _("The assessment is deleted."))
        return redirect("quizzes:terms", term.school_class_id)
    form = TermForm(posted(request), instance=term)
    if form.is_valid():
        keeping.change_term(form.instance)
        return redirect("quizzes:term", term_id)
    written = term.assessments.filter(pupil__school_class=term.school_class_id).count()
    return _page(request, "settings", term, form=form, written=written)


@require_http_methods(PAGE_OR_FORM)
@teacher_required
def assessment(request: AdultRequest, term_id: int, pupil_id: int) -> HttpResponse:
    term = term_for(request, term_id)
    pupil, following = _pupil_and_next(term, pupil_id)
    (paragraph,) = paragraphs_for(term, [pupil])
    text = paragraph.draft if "draft" in request.GET else paragraph.text
    form = TextForm(posted(request), initial={"text": text, "seen": paragraph.fingerprint})
    theirs = None
    if form.is_valid():
        text, seen = form.cleaned_data["text"], form.cleaned_data["seen"]
        try:
            keeping.save_text(request.user, term, paragraph, text, seen)
        except keeping.ChangedMeanwhile as changed:
            theirs = changed.stored
            form = TextForm(initial={"text": text, "seen": fingerprint(theirs.text)})
        else:
            if following and "next" in request.POST:
                return redirect("quizzes:assessment", term_id, following.pk)
            return _back_to(term, pupil)
    grounds = [(each.text, grounds_for(each.claim)) for each in paragraph.sentences]
    shown = {"paragraph": paragraph, "following": following, "theirs": theirs, "grounds": grounds}
    return _page(request, "pupil", term, form=form, **shown)


@require_POST
@teacher_required
def share_assessments(request: AdultRequest, term_id: int) -> HttpResponse:
    term = term_for(request, term_id)
    seen = {
        pupil: request.POST[name]
        for pupil in pupils_in(term)
        if (name := f"seen-{pupil.pk}") in request.POST
    }
    paragraphs = paragraphs_for(term, list(seen))
    changed = keeping.share(request.user, term, paragraphs, {p.pk: seen[p] for p in seen})
    if changed:
        warning = _("Not shared, because the text has changed since you read it: %(names)s.")
        names = ", ".join(pupil.full_name for pupil in changed)
        messages.warning(request, warning % {"names": names})
    elif len(seen) == 1:
        return _back_to(term, *seen)
    return redirect("quizzes:term", term_id)


@require_POST
@teacher_required
def withdraw_assessment(request: AdultRequest, assessment_id: int) -> HttpResponse:
    shared = assessment_for(request, assessment_id)
    keeping.withdraw(request.user, shared)
    if shared.term and shared.term.school_class_id == shared.pupil.school_class_id:
        return _back_to(shared.term, shared.pupil)
    return redirect("quizzes:pupil_report", shared.pupil_id)


@require_safe
@teacher_required
def term_document(request: AdultRequest, term_id: int) -> HttpResponse:
    from quizzes.assessment.document import DOCX_TYPE, assessments_docx

    term = term_for(request, term_id)
    paragraphs: list[Paragraph] = paragraphs_for(term, pupils_in(term))
    with translation.override(term.school_class.language):
        document = assessments_docx(term, paragraphs, page_each="pages" in request.GET)
    action = audit.Action.EXPORTED_ASSESSMENTS
    audit.log(request.user, action, school_class=term.school_class, count=len(paragraphs))
    return download(document, f"{term.title} {term.school_class.name}.docx", DOCX_TYPE)


def _pupil_and_next(term: Term, pupil_id: int) -> tuple[Pupil, Pupil | None]:
    """One who has just been archived is still found, so that what was typed is not lost."""
    pupil = get_object_or_404(term.school_class.pupils, pk=pupil_id)
    pupils = pupils_in(term)
    later = pupils[pupils.index(pupil) + 1 :] if pupil in pupils else []
    return pupil, next(iter(later), None)


def _back_to(term: Term, pupil: Pupil) -> HttpResponse:
    return redirect(f"{reverse('quizzes:term', args=[term.pk])}#pupil-{pupil.pk}")


def _page(request: AdultRequest, name: str, term: Term, **shown: object) -> HttpResponse:
    context = {"school_class": term.school_class, "tab": "progress", "term": term, **shown}
    return render(request, f"quizzes/assessment/{name}.html", context)
