import re
from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse

from classroom.models import Pupil
from games.models import BoardActivity
from games.whole_class import choosing, driving, screens, watching
from games.whole_class.holding import holding
from quizzes.authoring.sets import create_set
from quizzes.curriculum.registry import MISTAKES, SKILLS
from quizzes.curriculum.sampling import mistakes_in
from quizzes.models import Answer, OpenQuestion
from quizzes.questions.authored import AuthoredQuestion, Part
from tests.support.answers import add_to_ten, show_smaller_from_larger
from tests.support.board import NAMES, Front, make_pupils, near_miss, soup
from tests.support.cast import make_class, make_pupil, signed_in, tablet_of


@pytest.fixture
def front(tess, school_class):
    return Front(tess, school_class, topic="picked", chosen_skills=["add-100"], length=3)


def stored():
    return sorted(Answer.objects.values_list("pupil__given_name", "outcome", "source"))


def test_one_click_on_the_class_page_asks_what_the_class_most_needs(tess, school_class, pia, pat):
    for pupil in (pia, pat):
        add_to_ten(pupil, "00100100")

    front = Front(tess, school_class)

    assert front.up.question.skill == "add-10"
    assert front.projector().select_one(".question")


def test_a_class_with_no_pupils_and_no_answers_gets_a_whole_warm_up(tess, school_class):
    front = Front(tess, school_class)
    for _ in range(2 * driving.WARM_UP_LENGTH):
        assert front.activity.is_running
        front.do("forward")

    assert "Well done" in front.projector().text
    assert len({each.question for each in front.activity.questions.all()}) == 8
    assert not stored()
    front.do("go_on")
    assert front.up.number == 9


def test_a_set_is_asked_once_through(tess, school_class):
    own = [AuthoredQuestion("text", text, (Part("oak"),)) for text in ("Acorns?", "Galls?")]
    front = Front(tess, school_class, topic=f"set:{create_set(tess, 'Trees', own).pk}")
    for _ in range(4):
        front.do("forward")

    assert not front.activity.is_running
    assert {each.question.text for each in front.activity.questions.all()} == {"Acorns?", "Galls?"}


def test_an_order_given_twice_counts_once_and_back_asks_nothing_again(front, pia):
    tablet, step = front.join(pia), front.activity.step
    front.answer(tablet)
    front.do("forward", step=step)
    front.do("forward", step=step)
    assert (front.up.number, front.up.is_revealed) == (1, True)

    front.do("forward")
    front.do("back")
    assert (front.up.number, front.up.is_revealed) == (1, True)
    front.do("forward")

    assert (front.up.number, front.up.is_revealed) == (2, False)
    assert stored() == [("Pia", "right", "board")]


def test_each_answer_is_stored_once_and_a_late_one_not_at_all(front, school_class, pia, pat):
    first, slow, up = front.join(pia), front.join(pat), front.up
    front.answer(first, near_miss(up.question, 1))
    front.answer(first)
    assert "Answered: 1 of 2" in front.projector().text
    front.do("forward")
    front.answer(slow)
    front.do("forward")
    front.answer(slow, up=up)
    front.answer(front.join(make_pupil(school_class, "Late")))

    assert stored() == [("Late", "right", "board"), ("Pia", "wrong", "board")]
    front.do("stop")
    assert not OpenQuestion.objects.exists()
    assert first.get(front.tablet_path).url.startswith(reverse("pupil_home"))


def test_sharers_answer_in_turn_and_neither_sees_the_others_answer(front, pia, pat):
    tablet = front.join(pia, pat)
    first, second = (pia, pat) if "Pia" in front.screen_of(tablet).text else (pat, pia)

    handed = front.answer(tablet, ["987"], first)
    assert f"Your turn, {second.display_name}!" in handed.text
    assert "987" not in str(handed)
    front.answer(tablet, pupil=second)
    front.do("forward")

    assert "Look at the board." in front.screen_of(tablet).text
    assert (first.answers.get().outcome, second.answers.get().outcome) == ("wrong", "right")
    front.do("forward")
    assert second.display_name in front.screen_of(tablet).text


@pytest.mark.parametrize(("answers", "spread"), [(4, []), (5, ["3", "2"])])
def test_the_spread_needs_five_answers(front, school_class, answers, spread):
    for place, pupil in enumerate(make_pupils(school_class, answers)):
        front.answer(front.join(pupil), near_miss(front.up.question, place % 2))
    assert not front.projector().select(".spread")

    front.do("forward")

    assert [count.text for count in front.projector().select(".spread b")] == spread
    assert NAMES[1] in front.phone().select_one("#remote-votes").text


def reachable(value, seen):
    """Everything that a template could print from this value without asking the database."""
    if id(value) not in seen and not isinstance(value, type):
        seen[id(value)] = value
        yield value
        inner = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        listed = value if isinstance(value, list | tuple) else ()
        for each in (*inner.values(), *listed):
            yield from reachable(each, seen)


def test_the_projector_gets_no_name_and_no_answer_before_it_is_revealed(tess, school_class):
    own = AuthoredQuestion("text", "Which tree?", (Part("hornbeam"),), explanation="It is hard.")
    front = Front(tess, school_class, topic=f"set:{create_set(tess, 'Trees', [own]).pk}")
    for place, pupil in enumerate(make_pupils(school_class, 6)):
        front.answer(front.join(pupil), ["hornbeam" if place % 2 else "sycamore"])

    def sent():
        live = front.teacher.get(front.path, headers={"HX-Request": "true"})
        return f"{front.projector()} {live.text}"

    before = sent()
    front.do("forward")
    after = sent()

    for secret in ("hornbeam", "sycamore", "It is hard"):
        assert secret not in before
        assert secret in after
    assert not re.search("|".join(NAMES[3:6] + NAMES[:3]), before + after)
    given = list(reachable(screens.projector_context(front.activity), {}))
    assert not [each for each in given if isinstance(each, Pupil | Answer) and each.pk]


def test_before_the_reveal_the_projector_looks_the_same_whatever_was_answered(front, school_class):
    def projector():
        return re.sub(r'name="csrfmiddlewaretoken"[^>]*', "", str(front.projector()))

    for pupil in make_pupils(school_class, 6):
        front.answer(front.join(pupil))
    all_right = projector()
    Answer.objects.update(outcome="wrong", entry=["1"])

    assert projector() == all_right


def test_ticks_count_only_once_she_has_said_who_is_here_and_confirms(front, school_class, pia, pat):
    away = make_pupil(school_class, "Away")
    everybody = {"number": 1, "shown": [pia.pk, pat.pk, away.pk]}
    front.do("forward")
    front.on_phone("confirm", **everybody)
    assert not stored()

    front.on_phone("here", here=[pia.pk, pat.pk])
    assert not stored()
    for _twice in range(2):
        front.on_phone("confirm", missed=[pat.pk], **everybody)
    assert stored() == [("Pat", "wrong", "ticked"), ("Pia", "right", "ticked")]
    for route, argument in [
        ("quizzes:lesson_report", front.pk),
        ("quizzes:pupil_progress", pat.pk),
        ("quizzes:class_progress", school_class.pk),
        ("quizzes:class_corrections", school_class.pk),
        ("quizzes:export_class_progress", school_class.pk),
        ("class_home", school_class.pk),
    ]:
        assert front.teacher.get(reverse(route, args=[argument])).status_code == 200

    assert front.teacher.post(reverse("export_pupil", args=[pat.pk])).status_code in (200, 302)
    front.on_phone("confirm", missed=[pia.pk], **everybody)
    assert stored() == [("Pat", "right", "ticked"), ("Pia", "wrong", "ticked")]
    front.on_phone("take_back", number=1)
    assert not [each for each in stored() if each[1] != "voided"]


def test_ticks_leave_alone_a_pupil_on_a_tablet_and_one_who_came_later(
    front, school_class, pia, pat
):
    late = make_pupil(school_class, "Late")
    front.join(pia)
    front.do("forward")
    front.on_phone("here", here=[pia.pk, pat.pk, late.pk])

    front.on_phone("confirm", number=1, shown=[pia.pk, pat.pk])

    assert stored() == [("Pat", "right", "ticked")]


def test_a_tablet_in_the_room_is_called_while_her_page_is_open(front, pia, pat):
    in_the_room, at_home = front.join(pia), tablet_of(pat)

    def is_called(tablet):
        return tablet.get(reverse("pupil_home"), {"go": 1}).get("Location") == front.tablet_path

    assert is_called(in_the_room)
    assert not is_called(at_home)
    BoardActivity.objects.update(stepped_at=front.activity.stepped_at - timedelta(minutes=1))
    assert not is_called(in_the_room)
    cookies = {name: cookie.value for name, cookie in front.teacher.cookies.items()}
    watching.watch(f"/live/board/{front.pk}/", cookies)
    assert is_called(in_the_room)


def test_only_warm_ups_with_results_stay_in_the_classs_list(front, tess, school_class, pia):
    front.answer(front.join(pia))
    unrecorded = Front(tess, school_class)

    def listed():
        page = front.teacher.get(reverse("class_home", args=[school_class.pk])).text
        return [each.path in page for each in (front, unrecorded)]

    assert listed() == [True, True]
    BoardActivity.objects.update(stepped_at=front.activity.stepped_at - timedelta(days=2))
    assert listed() == [True, False]


def test_a_new_activity_takes_the_board_from_the_last(front, tess, school_class, pia):
    front.join(pia)

    second = Front(tess, school_class)

    assert (front.activity.is_running, second.activity.is_running) == (False, True)
    assert not OpenQuestion.objects.exists()


def test_show_the_class_goes_from_the_owls_working_to_questions(tess, school_class, pia, pat):
    for pupil in (pia, pat):
        show_smaller_from_larger(pupil)
    report = soup(signed_in(tess).get(reverse("quizzes:class_progress", args=[school_class.pk])))
    form = report.select_one(
        f"form[action='{reverse('games:show_mistake', args=[school_class.pk])}']"
    )
    sent = {name: [i["value"] for i in form.select(f"[name={name}]")] for name in ("rule", "skill")}

    front = Front(tess, school_class, "games:show_mistake", **sent)

    assert "Can you find it" in front.projector().text
    assert not front.screen_of(front.join(pia)).select(".question")
    front.do("forward")
    assert str(MISTAKES[sent["rule"][0]].title) in front.projector().select_one("#front-stage").text
    front.do("forward")
    mended = front.up.question.mended().svg
    assert mended in front.teacher.get(front.path).text
    assert not re.search("Pia|Pat", front.projector().text)
    front.do("forward")
    assert sent["rule"][0] in front.up.question.faulty_answers("en")


@pytest.mark.sqlite_only
def test_the_owl_can_make_every_mistake(tess):
    school_class = make_class(tess, "2. a", language="sl")  # English has no "half to three".
    shown_by = {rule: slug for slug in SKILLS for rule in mistakes_in(slug)}
    assert set(shown_by) == set(MISTAKES)
    for rule, slug in shown_by.items():
        activity = driving.start(tess, school_class, driving.Plan([slug], rule=rule))
        with holding(activity) as held:
            asked = held.showing
        assert asked.owls_entry, rule
        faulty = asked.question.faulty_answers("sl")[rule]
        assert asked.question.value_of(asked.owls_entry) in faulty


def test_what_is_asked_with_nothing_to_go_by_is_open_to_the_class(school_class):
    needs = choosing.class_needs(school_class, Random(1))

    assert needs
    assert all(SKILLS[slug].level <= school_class.level for slug in needs)


def test_the_youngest_are_not_warmed_up_on_next_years_work(school_class):
    school_class.level, school_class.country = 0, ""
    needs = choosing.class_needs(school_class, Random(1))
    assert len(needs) > 1
    assert {SKILLS[slug].level for slug in needs} == {0}


def test_the_owl_does_not_set_out_a_small_sum_in_columns(tess, school_class):
    rule = min(mistakes_in("add-10"))
    front = Front(tess, school_class, "games:show_mistake", rule=rule, skill="add-10")
    assert "My answer is" in front.projector().text
