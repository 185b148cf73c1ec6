"""Weak Wi-Fi, sleeping tablets and eager fingers in the middle of a game."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.tablets import sign_out_class
from games import lessons
from tests.support.children import Child
from tests.support.playing import play_until, sitting_at
from tests.support.rooms import A_SUM
from tests.support.scenes import holding, longest_of, reword


def test_reload_and_back_keep_the_question_and_a_double_tap_in_two_tabs_answers_once(room, pia):
    page = room.open(A_SUM)
    asked = room.child.asked()
    page.reload()
    page.get_by_role("link", name="Home").tap()
    page.wait_for_url("**/play/")
    page.go_back()
    assert room.child.asked().key == asked.key
    other_tab = page.context.new_page()
    other_tab.route("**/live/**", lambda route: None)
    other_tab.goto(room.path)

    for tab in (page, other_tab):
        Child(tab).type(asked.question.right_entry()[0])
        tab.locator("[name=send]").dblclick()
        expect(tab.locator(".watching")).to_be_visible()

    assert [answer.outcome for answer in pia.answers.all()] == ["right"]
    assert room.steps() == 1


def test_an_answer_whose_reply_is_lost_is_sent_again_and_counts_once(room, browsers, pia):
    browsers.allow("net::ERR_")
    page = room.open(A_SUM)
    room.child.type(room.child.asked().question.wrong_entry()[0])

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/answer/", lose_the_reply)
    page.locator("[name=send]").tap()
    expect(page.get_by_text("on its way")).to_be_visible()
    page.unroute_all(behavior="wait")

    expect(page.get_by_text("Not quite.")).to_be_visible()
    expect(page.get_by_text("on its way")).to_be_hidden()
    assert (pia.answers.count(), room.steps()) == (1, 1)


def test_a_tablet_whose_stream_died_in_silence_catches_up_by_itself(room):
    def with_a_dead_stream(page):
        page.clock.install()
        page.route("**/live/**", lambda route: None)

    page = room.open(A_SUM, seat=1, before=with_a_dead_stream, reduced_motion="reduce")
    room.pat.play()
    expect(page.locator("#status")).to_have_text("Pat is playing")

    page.clock.fast_forward("01:00")

    expect(page.locator("#status")).to_have_text("Your turn, Pia!")


def test_a_half_typed_answer_along_survives_moves_a_restart_and_leaves_for_a_pause(
    room, server, browsers
):
    browsers.allow("net::ERR_")
    page = room.open(lambda now: now.phase == "question" and now.mover.loose, "months", seat=1)
    reword(room.pupils[0], longest_of("add-100"))
    page.reload()
    room.child.type("4")
    before = page.locator("#players").inner_html()

    server.restart()
    fit = room.pat.look().select_one("[name=step]")["value"]
    room.pat.next_form()
    piece = room.child.table.state["players"][1][3][0]
    room.pat.send(f"{room.path}move/", room.pat.token | {"step": fit, "action": f"1:fit:{piece}"})
    room.child.catch_up()

    assert page.locator("#players").inner_html() != before
    expect(page.get_by_label("Your answer")).to_have_text("4")
    lessons.set_paused(room.table.lesson, True)
    expect(page.get_by_text("The game is paused.")).to_be_visible()


def test_with_scripts_off_a_waiting_page_refreshes_itself(room):
    def far_from_home(now):
        return holding("hedgehog", "move")(now) and now.pawns[1][0] < 30 and not now.finished

    page = room.open(far_from_home, seat=1, java_script_enabled=False)
    expect(page.locator(".watching")).to_be_visible()
    room.pat.play()
    expect(page.get_by_role("button", name="Bold")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_pawn_hops_field_by_field_unless_motion_is_reduced(room, motion):
    def far_to_hop(now):
        return holding("hedgehog", "move")(now) and now.distance == 3 and len(now.moves(3)) == 1

    page = room.open(far_to_hop, reduced_motion=motion)
    page.evaluate("""() => {
        window.stops = new Set();
        new MutationObserver(changes => changes.forEach(one => stops.add(one.target.style.cssText)))
            .observe(pieces, {subtree: true, attributeFilter: ['style']});
    }""")
    room.child.send(page.get_by_role("button", name="Go on"))
    room.child.catch_up()
    assert page.evaluate("stops.size") == (0 if motion == "reduce" else 3)


def test_no_tile_or_board_gives_a_calendar_answer_away(room, pia):
    page = room.open(lambda now: now.phase == "question" and len(now.mover.months) > 2, "months")
    expect(page.locator(".chip")).to_have_count(2)  # The tour's, which hold no number.
    middle_of_board = "document.elementFromPoint(330, 330).closest('.board') !== null"
    assert page.evaluate(middle_of_board)

    reword(pia, longest_of("month-before-after"))
    page.reload()

    assert not page.evaluate(middle_of_board)


def test_answers_along_and_moves_reach_the_others_without_their_asking(room):
    page = room.open(A_SUM)
    with page.expect_response("**/live/**"):
        page.reload()
    asked = []
    page.on("request", lambda request: "since=" in request.url and asked.append(request.url))
    before = room.child.table.growth
    room.pat.accuracy = 1

    room.pat.play()

    expect(page.locator("#growth")).to_have_text(str(before + 1))
    room.child.answer(right=True)
    room.pat.play()
    room.child.catch_up()
    assert room.steps() == 2
    assert asked == []


def test_a_pause_covers_a_correction_which_is_still_there_afterwards(room):
    page = room.open(A_SUM)
    room.child.type(room.child.asked().question.wrong_entry()[0])
    page.locator("[name=send]").tap()
    correction, pause = page.get_by_text("Not quite."), page.locator("[data-paused]")
    expect(correction).to_be_visible()

    lessons.set_paused(room.table.lesson, True)
    expect(pause).to_be_visible()
    expect(correction).to_be_hidden()
    lessons.set_paused(room.table.lesson, False)

    page.get_by_role("link", name="Go on").tap()
    expect(page.locator("#controls")).to_contain_text("Pat is playing")
    expect(pause).to_have_count(0)


def test_a_waiting_tablet_says_when_it_is_out_of_touch(room, browsers):
    browsers.allow("net::ERR_")
    page = room.open(A_SUM, seat=1)
    notice = page.get_by_text("lost its connection")
    expect(notice).to_be_hidden()
    page.context.set_offline(True)
    expect(notice).to_be_visible()
    page.context.set_offline(False)
    expect(notice).to_be_hidden()


def test_practice_heeds_a_pause_a_waiting_table_and_a_sign_out(room, pia):
    page = room.open(A_SUM, seat=1, before=lambda page: page.clock.install())
    practice = reverse("quizzes:practise", args=[pia.pk])
    page.goto(practice)

    for paused in (True, False):
        lessons.set_paused(room.table.lesson, paused)
        page.clock.fast_forward("05")
        expect(page.get_by_text("The game is paused.")).to_be_visible(visible=paused)
        expect(page.locator(".question")).to_be_visible(visible=not paused)

    play_until([room.pat], lambda: sitting_at(room.table).on_turn.pupil == pia)
    page.clock.fast_forward("05")
    page.wait_for_url(f"**{room.path}")

    page.goto(practice)
    sign_out_class(pia.school_class)
    page.clock.fast_forward("05")
    page.wait_for_url("**/join/")
