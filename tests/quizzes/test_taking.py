from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from groundwork import clock
from quizzes.delivery import corrections
from quizzes.delivery.assigning import open_work
from quizzes.delivery.follow_up import assign_practice
from quizzes.delivery.practising import ROUND_LENGTH
from quizzes.models import Answer, OpenQuestion
from tests.support.cast import tablet_of
from tests.support.questions import (
    CHOICE,
    EVERY_KIND,
    MATCH,
    NUMBER,
    TEXT,
    open_question,
    picking,
    quiz_for,
    send,
    take_path,
)


def start(quiz, *pupils):
    tablet, path = tablet_of(*pupils), take_path(quiz)
    tablet.get(path)
    return tablet, path


def outcomes(pupil):
    return list(pupil.answers.order_by("pk").values_list("outcome", flat=True))


def test_a_reload_or_another_tablet_shows_the_same_question(pia):
    tablet, path = start(quiz_for([pia]), pia)
    key = open_question(pia).key
    assert key in tablet.get(path).text
    assert key in tablet_of(pia).get(path).text


def test_an_answer_sent_again_counts_once_and_gets_the_same_reply(pia):
    tablet, path = start(quiz_for([pia], EVERY_KIND), pia)
    asked = open_question(pia)
    first = send(tablet, path, asked, picking("fox"))
    assert "The answer is: owl" in first.text
    assert "Owls call at night." in first.text
    assert open_question(pia).key in first.text
    assert send(tablet, path, asked, picking("owl")).text == first.text
    assert outcomes(pia) == ["wrong"]


@pytest.mark.django_db(transaction=True)
def test_two_tabs_at_once_make_one_question_and_one_answer(pia):
    tablet, path = tablet_of(pia), take_path(quiz_for([pia]))

    def at_once(request):
        barrier = Barrier(4)

        def tab(_number):
            client = Client()
            client.cookies = tablet.cookies
            barrier.wait()
            try:
                return request(client).status_code
            finally:
                connection.close()

        with ThreadPoolExecutor(4) as pool:
            return set(pool.map(tab, range(4)))

    assert at_once(lambda client: client.get(path)) == {200}
    asked = open_question(pia)
    assert at_once(lambda client: send(client, path, asked)) == {200}
    assert outcomes(pia) == ["right"]
    assert open_question(pia).key != asked.key


def test_an_unfinished_entry_is_asked_again_as_it_stood(pia):
    tablet, path = start(quiz_for([pia], [MATCH]), pia)
    again = send(tablet, path, open_question(pia), [*picking("hive"), "", ""])
    assert "Fill every box first." in again.text
    assert f'name="entry" value="{picking("hive")[0]}"' in again.text
    assert outcomes(pia) == []


def test_with_scripts_off_each_key_posts_and_an_answer_redirects(pia):
    tablet, path = start(quiz_for([pia], [NUMBER, TEXT]), pia)
    key = open_question(pia).key
    assert ">25</output>" in tablet.post(path, {"question": key, "entry": "2", "key": "5"}).text
    passed = tablet.post(path, {"question": key, "entry": "25", "pass": "1"}, follow=True)
    assert passed.redirect_chain
    assert "The answer is: 2.5" in passed.text
    assert outcomes(pia) == ["passed"]


def test_feedback_at_the_end_gives_nothing_away_before(pia):
    tablet, path = start(quiz_for([pia], [CHOICE, TEXT], feedback_at_end=True), pia)
    asked = open_question(pia)
    assert "feedback" not in send(tablet, path, asked, picking("fox")).text
    assert "data-feedback" not in tablet.get(path, {"after": asked.key}).text
    assert "The answer is: owl" in send(tablet, path, open_question(pia)).text


def test_the_servers_clock_opens_and_closes_a_quiz(pia):
    opens = clock.now() + timedelta(minutes=5)
    quiz = quiz_for([pia], EVERY_KIND, opens_at=opens, due_at=opens + timedelta(minutes=10))
    tablet, path = tablet_of(pia), take_path(quiz)
    assert "not started yet" in tablet.get(path).text
    assert not open_work([pia])
    with clock.frozen_at(opens):
        tablet.get(path)
        assert [work.assignment for work in open_work([pia])] == [quiz]
    with clock.frozen_at(quiz.due_at):
        assert "has ended" in send(tablet, path, open_question(pia)).text
        assert not open_work([pia])
    assert outcomes(pia) == []


def test_sharers_take_turns_and_are_not_asked_what_they_just_watched(pia, pat):
    tablet, path = tablet_of(pia, pat), take_path(quiz_for([pia, pat], EVERY_KIND))
    screen, turns = tablet.get(path).context["screen"], ""
    while screen.stage != "finished":
        if screen.stage == "hand_over":
            turns += " "
            assert not OpenQuestion.objects.exists()
            screen = tablet.post(path, {"ready": screen.pupil.pk}).context["screen"]
        turns += screen.pupil.display_name[1]
        screen = send(tablet, path, screen.asked).context["screen"]
    assert turns == " iii aaa iii aaa i a"
    assert pia.answers.earliest("pk").item != pat.answers.earliest("pk").item
    assert len({answer.item for answer in pat.answers.all()}) == len(EVERY_KIND)
    assert not Answer.objects.filter(shared_tablet=False).exists()
    assert not open_work([pia, pat])


def test_a_check_alone_waits_for_a_tablet_of_ones_own(tess, pia, pat):
    check = assign_practice(tess, pia.school_class, [pia], ["add-10"], check_alone=True)
    assert "tablet of your own" in tablet_of(pia, pat).get(take_path(check)).text
    assert not OpenQuestion.objects.exists()
    start(check, pia)
    assert open_question(pia).question.skill == "add-10"


def test_a_pre_reader_is_not_graded_on_what_they_could_not_hear(pia):
    pia.pre_reader = True
    pia.save()
    tablet, path = start(quiz_for([pia], EVERY_KIND), pia)
    assert 'data-say-now="Which animal hoots?"' in tablet.get(path).text
    send(tablet, path, open_question(pia), picking("fox"), heard="0")
    send(tablet, path, open_question(pia), heard="1")
    assert outcomes(pia) == ["ungraded", "right"]


def test_answers_given_under_the_wrong_name_are_asked_again(tess, pia):
    quiz = quiz_for([pia], [CHOICE])
    tablet, path = start(quiz, pia)
    send(tablet, path, open_question(pia))
    corrections.drop_answers(tess, quiz, pia)
    assert "hoots" in tablet.get(path).text


def test_a_quiz_is_only_for_those_who_were_given_it(pia, pat, otto):
    quiz = quiz_for([pia, pat], EVERY_KIND)
    start(quiz, pia)
    assert tablet_of(otto).get(take_path(quiz)).status_code == 404
    assert tablet_of(otto).get(reverse("quizzes:take", args=[10**30])).status_code == 404
    send(tablet_of(pat), take_path(quiz), open_question(pia))
    assert not Answer.objects.exists()
    assert tablet_of(pat).get(take_path(quiz_for([pia]))).status_code == 404
    assert tablet_of(pat).get(reverse("quizzes:practise", args=[pia.pk])).status_code == 404


def test_an_answer_takes_a_fixed_few_queries(pia):
    tablet, path = start(quiz_for([pia], skills=["add-20"], length=50), pia)
    counts = []
    for _ in range(30):
        asked = open_question(pia)
        with CaptureQueriesContext(connection) as queries:
            send(tablet, path, asked)
        counts.append(len(queries))
    assert max(counts[1:]) <= 14


def test_practice_comes_in_rounds(pia):
    tablet, path = tablet_of(pia), reverse("quizzes:practise", args=[pia.pk])
    tablet.get(path)
    for number in range(1, ROUND_LENGTH + 1):
        assert f"{number} of {ROUND_LENGTH}" in tablet.get(path).text
        asked = open_question(pia)
        send(tablet, path, asked)
    assert "What a good walk" in send(tablet, path, asked).text
    assert list(pia.answers.values_list("source", flat=True)) == ["practice"] * ROUND_LENGTH
    assert f"1 of {ROUND_LENGTH}" in tablet.get(path).text


def test_practice_on_a_teachers_topic_asks_her_questions(tess, pia, pat):
    tablet, path = start(quiz_for([pia], [CHOICE]), pia)
    send(tablet, path, open_question(pia), picking("fox"))
    practice = assign_practice(tess, pia.school_class, [pat], ["own:Nature"])
    assert assign_practice(tess, pia.school_class, [pat], ["own:Nature"]) == practice
    start(practice, pat)
    assert open_question(pat).question.text == CHOICE.text


def test_sharers_take_turns_at_rounds_of_practice(pia, pat):
    tablet = tablet_of(pia, pat)
    for pupil, following in ((pia, pat), (pat, pia)):
        path = reverse("quizzes:practise", args=[pupil.pk])
        tablet.get(path)
        replies = [send(tablet, path, open_question(pupil)) for _ in range(ROUND_LENGTH)]
        assert f"Your turn, {following.display_name}!" in replies[-1].text
        assert reverse("quizzes:choose_walk", args=[following.pk]) in replies[-1].text
