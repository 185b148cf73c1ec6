"""Budgets for guessing. Each counts from the first guess, and is whole again after its window."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from classroom.models import GuessCount
from groundwork import clock


class TooManyGuesses(Exception):
    pass


@dataclass(frozen=True)
class Budget:
    """`subject` says whose budget it is: a pupil's id, say. Without one, all share a budget."""

    name: str
    limit: int
    window: timedelta

    def has_room(self, subject: object = "") -> bool:
        return not self._full([self._key(subject)]).exists()

    def check(self) -> None:
        if not self.has_room():
            raise TooManyGuesses

    @transaction.atomic
    def spend(self, subject: object = "") -> int:
        """Count a guess, and return how many there have been."""
        now = clock.now()
        guesses, _ = GuessCount.objects.select_for_update().get_or_create(
            key=self._key(subject), defaults={"expires_at": now + self.window}
        )
        if guesses.expires_at <= now or not guesses.count:
            guesses.count, guesses.expires_at = 0, now + self.window
        guesses.count += 1
        guesses.save()
        return guesses.count

    def reset(self, subject: object = "") -> None:
        # The row stays: on PostgreSQL, deleting it would break a `spend` that is waiting for it.
        GuessCount.objects.filter(key=self._key(subject)).update(count=0)

    def used_up(self, subjects: Iterable[int]) -> set[int]:
        by_key = {self._key(subject): subject for subject in subjects}
        return {by_key[key] for key in self._full(by_key).values_list("key", flat=True)}

    def _key(self, subject: object) -> str:
        return f"{self.name}:{subject}"

    def _full(self, keys: Iterable[str]) -> QuerySet[GuessCount]:
        return GuessCount.objects.filter(
            key__in=list(keys), count__gte=self.limit, expires_at__gt=clock.now()
        )


def forget_old_guesses() -> None:
    GuessCount.objects.filter(expires_at__lte=clock.now()).delete()
