"""Budgets for guessing. Each counts from the first guess, and is whole again after its window."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet

from classroom.models import GuessCount
from groundwork import clock


class TooManyGuesses(Exception):
    pass


@dataclass(frozen=True)
class Budget:
    """`subject` says whose budget it is: a pupil's id, say. Without one there is a single budget."""

    name: str
    limit: int
    window: timedelta

    def spent(self, subject: object = "") -> int:
        return self._live([subject]).values_list("count", flat=True).first() or 0

    def check(self, subject: object = "") -> None:
        if self.spent(subject) >= self.limit:
            raise TooManyGuesses

    @transaction.atomic
    def spend(self, subject: object = "") -> int:
        """Count a guess, and return how many there have been."""
        now = clock.now()
        guesses, _ = GuessCount.objects.select_for_update().get_or_create(
            key=self._key(subject), defaults={"expires_at": now + self.window}
        )
        if guesses.expires_at <= now:
            guesses.count, guesses.expires_at = 0, now + self.window
        guesses.count += 1
        guesses.save()
        return guesses.count

    def refund(self, subject: object = "") -> None:
        self._live([subject]).filter(count__gt=0).update(count=F("count") - 1)

    def reset(self, subject: object = "") -> None:
        GuessCount.objects.filter(key=self._key(subject)).delete()

    def used_up(self, subjects: Iterable[int]) -> set[int]:
        by_key = {self._key(subject): subject for subject in subjects}
        full = self._live(by_key.values()).filter(count__gte=self.limit)
        return {by_key[key] for key in full.values_list("key", flat=True)}

    def _key(self, subject: object) -> str:
        return f"{self.name}:{subject}"

    def _live(self, subjects: Iterable[object]) -> QuerySet[GuessCount]:
        keys = [self._key(subject) for subject in subjects]
        return GuessCount.objects.filter(key__in=keys, expires_at__gt=clock.now())


def forget_old_guesses() -> None:
    GuessCount.objects.filter(expires_at__lte=clock.now()).delete()
