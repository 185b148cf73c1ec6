"""A game on paper, for a day without tablets."""

from random import Random

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from classroom.access import AdultRequest, class_for, teacher_required
from classroom.models.pupils import LEVELS
from games.registry import GAMES
from games.screen import game_templates
from quizzes.forms.skills import subjects_by_strand


class LevelForm(forms.Form):
    level = forms.TypedChoiceField(label=_("Level"), choices=LEVELS, coerce=int)
    topic = forms.ChoiceField(
        label=_("Topic"),
        choices=lambda: [("", _("Sums at this level")), *subjects_by_strand()],
        required=False,
    )


@teacher_required
@require_safe
def print_game(request: AdultRequest, class_id: int, slug: str) -> HttpResponse:
    school_class = class_for(request, class_id)
    if slug not in GAMES:
        raise Http404
    game = GAMES[slug]
    form = LevelForm({"level": school_class.level, **request.GET.dict()})
    level = form.cleaned_data["level"] if form.is_valid() else school_class.level
    # The same deck every time, so that a lost card or key can be printed again.
    rng = Random(f"{school_class.pk} {level}")
    with translation.override(school_class.language):
        if game.topic_printout and (topic := form.cleaned_data.get("topic")):
            pieces = game.topic_printout(level, rng, topic, school_class)
        else:
            pieces = game.printout(level, rng) if game.printout else {}
    context = {"school_class": school_class, "game": game, "form": form, "level": level}
    context["templates"] = game_templates(slug)
    return render(
        request, [f"games/{slug}/print.html", "games/plain/print.html"], {**context, **pieces}
    )
