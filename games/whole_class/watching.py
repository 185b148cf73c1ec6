"""Who may follow an activity's live streams."""

import re
from collections.abc import Mapping

from classroom.browsers import adult_with
from classroom.tablets import TABLET_COOKIE, company_of, find_tablet, mark_seen
from games.models import BoardActivity
from games.watching import Watch
from games.whole_class.holding import board_channel, tablets_channel
from groundwork import clock

STREAM = re.compile(r"/live/board/([0-9]{1,18})/(tablet/)?")


def watch(path: str, cookies: Mapping[str, str]) -> Watch | None:
    if (found := STREAM.fullmatch(path)) is None:
        return None
    activity = BoardActivity.objects.filter(pk=int(found[1]))
    if not found[2]:
        if (teacher := adult_with(cookies)) is None or not teacher.is_teacher:
            return None
        taught = activity.filter(assignment__school_class__teachers=teacher).first()
        if taught is None:
            return None
        activity.filter(assignment__closed_at=None).update(watched_at=clock.now())
        # An adult's number is below zero, to be no tablet's.
        return Watch(board_channel(taught.pk), taught.revision, -teacher.pk)
    if (tablet := find_tablet(cookies.get(TABLET_COOKIE, ""))) is None or tablet.at_home:
        return None
    if (own := activity.filter(assignment__school_class=tablet.school_class_id).first()) is None:
        return None
    mark_seen(tablet)
    return Watch(tablets_channel(own.pk), own.step, tablet.pk, company_of(tablet))
