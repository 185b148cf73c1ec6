import gzip

import pytest

from groundwork.pictures import picture_url


def test_a_picture_is_served_by_its_unicode_name(client):
    response = client.get(picture_url("fox-face"), headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(response.content).startswith(b"<svg")


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["no-such-thing", "latin-small-letter-a"])
def test_an_unknown_picture_is_404_and_cannot_be_linked(client, name):
    assert client.get(f"/pictures/{name}.svg").status_code == 404
    with pytest.raises(LookupError):
        picture_url(name)
