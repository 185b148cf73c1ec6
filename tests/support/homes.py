"""A parent's phone, on a server that families can reach."""

import pytest

from games.models import Table
from tests.support.cast import signed_in

PUBLIC_URL = "http://owlwood.example.org"


@pytest.fixture
def public_address(settings):
    settings.PUBLIC_URL = PUBLIC_URL


def handed_over(parent, child, **choice):
    """The parent's browser after a tap on their page; `first_page` is where that led."""
    phone = signed_in(parent)
    response = phone.post(f"/family/{child.pk}/play/", choice)
    assert response.status_code == 302
    phone.first_page = response["Location"]
    return phone


def table_on(phone):
    return Table.objects.get(pk=phone.first_page.split("/")[2])
