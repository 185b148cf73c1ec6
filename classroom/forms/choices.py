"""Fields that choose among rows which the view has already fetched through `classroom.access`."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from django import forms
from django.db.models import Model

Row = TypeVar("Row", bound=Model)


def one_of(
    rows: Iterable[Row], name_of: Callable[[Row], str], **options: Any
) -> forms.TypedChoiceField:
    by_id = {str(row.pk): row for row in rows}
    choices = [("", "—"), *((pk, name_of(row)) for pk, row in by_id.items())]
    return forms.TypedChoiceField(choices=choices, coerce=by_id.__getitem__, **options)


def some_of(
    rows: Iterable[Row], name_of: Callable[[Row], str], **options: Any
) -> forms.TypedMultipleChoiceField:
    by_id = {str(row.pk): row for row in rows}
    return forms.TypedMultipleChoiceField(
        choices=[(pk, name_of(row)) for pk, row in by_id.items()],
        coerce=by_id.__getitem__,
        widget=forms.CheckboxSelectMultiple,
        **options,
    )
