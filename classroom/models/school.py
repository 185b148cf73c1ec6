from zoneinfo import ZoneInfo

from django.db import models

from groundwork.prepared import prepared
from groundwork.read_often import ReadOften


class School(ReadOften):
    """The one row of settings that the whole installation shares."""

    name = models.CharField(max_length=120, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")
    retention_months = models.PositiveSmallIntegerField(null=True, blank=True)  # None: keep all.

    @classmethod
    def current(cls) -> "School":
        return next(iter(_the_school()), None) or cls(pk=1)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


@prepared
def _the_school() -> models.QuerySet[School]:
    return School.objects.order_by("pk")[:1]
