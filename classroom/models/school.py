from zoneinfo import ZoneInfo

from django.db import models


class School(models.Model):
    """The one row of settings that the whole installation shares."""

    name = models.CharField(max_length=120, blank=True)
    time_zone = models.CharField(max_length=64, default="UTC")

    @classmethod
    def current(cls) -> "School":
        return cls.objects.first() or cls(pk=1)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)
