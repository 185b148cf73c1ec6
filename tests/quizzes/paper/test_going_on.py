from quizzes.paper import marking
from tests.support.cast import make_pupil
from tests.support.paper import print_for


def test_entering_results_goes_on_past_a_sheet_that_was_not_handed_in(tess, school_class):
    paper = print_for(tess, [make_pupil(school_class, name) for name in ("Al", "Bo", "Cy")])
    absent, entered, waiting = (each.sheet for each in marking.marked_sheets(paper))
    marking.mark(entered, [], 10)
    assert marking.where_to_go_on(marking.marked_sheets(paper)) == waiting
    marking.mark(waiting, [], 10)
    assert marking.where_to_go_on(marking.marked_sheets(paper)) == absent
