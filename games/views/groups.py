"""The teacher's pages for a class's saved groups."""

from itertools import count, islice
from random import Random

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classroom.access import AdultRequest, class_for, teacher_required
from classroom.models import Pupil, SchoolClass
from games.stations import grouping, groups
from games.stations.forms import GroupForm
from games.stations.signs import FRUITS, Sign
from groundwork.numbers import whole_number

SIGNS_AT_FIRST = 4
MIXED_COUNTS = range(2, 7)


@require_http_methods(["GET", "POST"])
@teacher_required
def class_groups(request: AdultRequest, class_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    if school_class.archived_at:
        return redirect("class_home", class_id)
    pupils = list(school_class.active_pupils())
    if request.method == "POST":
        _regroup(request, school_class, pupils)
        return redirect("games:groups", class_id)
    saved = groups.with_pupils(school_class)
    sign_of = {pupil: group.sign for group, members in saved.items() for pupil in members}
    context = {
        "school_class": school_class,
        "tab": "pupils",
        "groups": saved,
        "signs": _signs_on_offer({group.sign_number for group in saved}),
        "roll": [(pupil, sign_of.get(pupil)) for pupil in pupils],
        "loose": [pupil for pupil in pupils if pupil not in sign_of],
        "mixed_counts": MIXED_COUNTS,
    }
    return render(request, "games/stations/groups.html", context)


@require_http_methods(["GET", "POST"])
@teacher_required
def edit_group(request: AdultRequest, class_id: int, group_id: int) -> HttpResponse:
    school_class = class_for(request, class_id)
    group = groups.groups_of(school_class).filter(pk=group_id).first()
    if group is None:
        messages.info(request, _("That group is no longer there."))
        return redirect("games:groups", class_id)
    if "delete" in request.POST:
        groups.delete_group(group)
        messages.success(request, _("The group is deleted. Its pupils are in no group."))
        return redirect("games:groups", class_id)
    form = GroupForm(request.POST or None, group)
    if form.is_valid():
        groups.relabel(group, form.cleaned_data["name"], form.chosen)
        return redirect("games:groups", class_id)
    context = {"school_class": school_class, "tab": "pupils", "group": group, "form": form}
    return render(request, "games/stations/group.html", context)


def _regroup(request: AdultRequest, school_class: SchoolClass, pupils: list[Pupil]) -> None:
    mixed = whole_number(request.POST.get("mixed"))
    if "by_need" in request.POST:
        drafts = grouping.by_need(pupils, Random())
        if not drafts:
            messages.info(request, _("So far, no two pupils need help with the same thing."))
            return
        groups.replace_groups(school_class, drafts)
    elif mixed is not None and mixed in MIXED_COUNTS:
        groups.replace_groups(school_class, grouping.mixed(pupils, mixed, Random()))
    else:
        groups.move_pupils(school_class, _moves(request.POST, pupils))
    messages.success(request, _("The groups are saved."))


def _moves(sent: QueryDict, pupils: list[Pupil]) -> dict[int, int | None]:
    """Only what she changed on her page, so that a colleague's changes since then stay."""
    signs = {"": None} | {str(number): number for number in range(len(FRUITS))}
    return {
        pupil.pk: signs[choice]
        for pupil in pupils
        if (choice := sent.get(f"group_{pupil.pk}", "unsent")) in signs
        if choice != sent.get(f"was_{pupil.pk}")
    }


def _signs_on_offer(used: set[int]) -> list[Sign]:
    """Those of the groups, and at least one more, which makes a new group."""
    spare = (number for number in count() if number not in used)
    numbers = used.union(islice(spare, max(SIGNS_AT_FIRST - len(used), 1)))
    return [Sign(number) for number in sorted(numbers) if number < len(FRUITS)]
