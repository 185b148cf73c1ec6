from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from quizzes.reports.dates import as_text, day_of
from tests.support.answers import add_to_ten


def test_an_answer_counts_on_the_schools_day_on_either_database(pia):
    add_to_ten(pia, "1")
    pia.answers.update(answered_at=datetime(2025, 9, 1, 22, 30, 5, 120, UTC))
    moment = pia.answers.values_list(as_text("answered_at"), flat=True).get()
    assert day_of(moment, ZoneInfo("Europe/London")) == date(2025, 9, 1)
    assert day_of(moment, ZoneInfo("Europe/Warsaw")) == date(2025, 9, 2)
