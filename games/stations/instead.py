"""What the whole class can do in place of a lesson at tables, with the lesson form's choices."""

from django.db import transaction

from games.models import BoardActivity
from games.stations.forms import RoomForm
from games.whole_class import driving, ticks
from games.whole_class.holding import holding
from quizzes.forms.paper import PaperForm
from quizzes.models import Assignment
from quizzes.paper.batches import start_batch


@transaction.atomic
def put_on_the_board(form: RoomForm, *, in_teams: bool) -> BoardActivity:
    """The game for teams, or else a warm-up."""
    assert form.plan is not None
    chosen, length = form.plan, driving.WARM_UP_LENGTH
    if chosen.question_set is not None:
        length = min(length, chosen.question_set.questions.count())
    plan = driving.Plan(
        skills=chosen.skills,
        topic=chosen.topic,
        question_set=chosen.question_set,
        length=length,
        game=chosen.game if in_teams else None,
        teams=form.cleaned_data["teams"] or driving.Plan.teams,
        minutes=chosen.minutes,
        questions_win_tiles=in_teams and chosen.questions_win_tiles,
    )
    activity = driving.start(form.teacher, form.school_class, plan)
    with holding(activity) as held:
        ticks.say_who_is_here(held, [pupil.pk for pupil in form.cleaned_data["present"]])
    return activity


def put_on_paper(form: RoomForm) -> Assignment | None:
    """A worksheet for each pupil who is here. None if these questions cannot be printed."""
    assert form.plan is not None
    chosen = form.plan
    sources = {"set": chosen.question_set, "skills": chosen.skills, "topic": chosen.topic}
    data = {
        "source": next((name for name, source in sources.items() if source), "fitted"),
        "chosen_set": chosen.question_set,
        "chosen_skills": list(chosen.skills),
        "topic": chosen.topic,
        "pupils": [pupil.pk for pupil in form.cleaned_data["present"]],
    }
    paper_form = PaperForm(data, teacher=form.teacher, school_class=form.school_class)
    if not paper_form.is_valid():
        return None
    paper = paper_form.give()
    start_batch(paper)
    return paper
