"""Private notes, on the teacher's page of a pupil. A refusal always hands her words back."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import notes
from classroom.access import AdultRequest, pupil_for, teacher_required
from classroom.forms.notes import NoteForm
from classroom.models import Pupil


@require_POST
@teacher_required
def save_note(request: AdultRequest, pupil_id: int) -> HttpResponse:
    pupil, form = pupil_for(request, pupil_id), NoteForm(request.POST)
    is_valid, sent = form.is_valid(), form.cleaned_data
    note_id, version = sent.get("note"), sent.get("version") or 0
    if is_valid and not note_id:
        notes.add_note(request.user, pupil, sent["text"])
        return _back_to(request, pupil, _("Saved."))
    if is_valid and notes.change_note(request.user, pupil, sent["note"], version, sent["text"]):
        return _back_to(request, pupil, _("Saved."))
    note = pupil.notes.filter(pk=note_id or 0, author=request.user).first()
    context = {
        "note": note,
        "text": request.POST.get("text", ""),
        "errors": form.errors.get("text"),
        "has_changed": note and note.version != version,
        "has_gone": note_id and not note,
    }
    return _page(request, pupil, "edit", context)


@require_safe
@teacher_required
def edit_note(request: AdultRequest, pupil_id: int, note_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    note = get_object_or_404(pupil.notes, pk=note_id, author=request.user)
    return _page(request, pupil, "edit", {"note": note, "text": note.text})


@require_http_methods(["GET", "HEAD", "POST"])
@teacher_required
def delete_note(request: AdultRequest, pupil_id: int, note_id: int) -> HttpResponse:
    pupil = pupil_for(request, pupil_id)
    note = get_object_or_404(pupil.notes, pk=note_id)
    is_confirmed = request.POST.get("version") == str(note.version)
    if is_confirmed and notes.delete_note(request.user, note, note.version):
        return _back_to(request, pupil, _("The note is deleted."))
    context = {
        "note": get_object_or_404(pupil.notes, pk=note_id),
        "has_changed": bool(request.POST),
    }
    return _page(request, pupil, "delete", context)


def _page(request: AdultRequest, pupil: Pupil, name: str, more: dict[str, object]) -> HttpResponse:
    context = {"school_class": pupil.school_class, "tab": "progress", "pupil": pupil, **more}
    return render(request, f"quizzes/notes/{name}.html", context)


def _back_to(request: AdultRequest, pupil: Pupil, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(reverse("quizzes:pupil_progress", args=[pupil.pk]) + "?notes=open")
