import gettext
import os

import pytest
from babel.messages import Catalog
from django.conf import settings

from owlwood.catalogues import compile_stale
from scripts import translations

PAGE = """<main>
    {% translate "Home" %}
  {# Translators: a month #}
  {% translate "May" context "month" %}
      {% blocktranslate trimmed count cards=n %}
        One card
      {% plural %}
        {{ cards }} cards
      {% endblocktranslate %}
 {% include "_x.html" with title=_("Pupils") %} (it's
</main>
"""
CODE = """
a = gettext_lazy("Hello, " "%(name)s")
b = npgettext_lazy("game", "%(n)d point", "%(n)d points", "n")
c = _(a)
"""


@pytest.fixture
def project(tmp_path):
    for name, text in [("templates/page.html", PAGE), ("games/code.py", CODE)]:
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    return tmp_path


def test_every_catalogue_translates_every_message_in_the_source():
    template = translations.extract()
    assert template.get("There is nothing here")
    assert translations.existing_languages() == sorted(dict(settings.LANGUAGES).keys() - {"en"})
    assert [
        f"{language}: {problem}"
        for language in translations.existing_languages()
        for problem in translations.problems(translations.read(language), template)
    ] == []


def test_contexts_and_plurals_are_found_in_code_and_templates(project):
    assert {(found.context, found.id) for found in translations.extract(project) if found.id} == {
        (None, "Home"),
        ("month", "May"),
        (None, ("One card", "%(cards)s cards")),
        (None, "Pupils"),
        (None, "Hello, %(name)s"),
        ("game", ("%(n)d point", "%(n)d points")),
    }


def test_a_translation_outlives_an_update_and_is_compiled_again_when_it_changes(project):
    template = translations.extract(project)
    translations.update("sl", template, project)
    locale = project / "owlwood" / "locale"
    compile_stale(locale)
    path = translations.catalogue_path("sl", project)
    os.utime(path.with_suffix(".mo"), (0, 0))

    path.write_text(path.read_text().replace('"Home"\nmsgstr ""', '"Home"\nmsgstr "Domov"'))
    translations.update("sl", template, project)
    compile_stale(locale)

    assert "#: templates/page.html\n" in path.read_text()
    compiled = gettext.translation("django", locale, ["sl"])
    assert compiled.gettext("Home") == "Domov"
    assert compiled.gettext("Pupils") == "Pupils"


CARDS = ("One card", "%(n)s cards")


@pytest.mark.parametrize(
    ("source", "translation", "flags", "problem"),
    [
        ("Hi, %(name)s", "Cześć, %(name)s", [], None),
        (CARDS, ("Jedna karta", "%(n)s karty", "%(n)s kart"), [], None),
        ("Hi", None, [], "missing (run scripts/messages)"),
        ("Hi", "", [], "untranslated"),
        (CARDS, ("Jedna karta", "%(n)s karty", ""), [], "untranslated"),
        (CARDS, ("Jedna karta", "%(n)s karty"), [], "untranslated"),
        ("Hi", "Cześć", ["fuzzy"], "fuzzy"),
        ("Hi, %(name)s", "Cześć, %(imie)s", [], "placeholders differ"),
        ("Hi, {name}", "Cześć", [], "placeholders differ"),
        ("<b>Hi</b>", "<b>Cześć", [], "placeholders differ"),
        (CARDS, ("Jedna karta", "karty", "%(n)s kart"), [], "placeholders differ"),
        ("%(n)s%% right", "%(n)s% OK", [], "a lone % must be written %%"),
    ],
)
def test_a_faulty_translation_is_named(source, translation, flags, problem):
    template, catalogue = Catalog(), Catalog("pl")
    template.add(source)
    if translation is not None:
        catalogue.add(source, translation, flags=flags)
    expected = [f"{problem}: {source!r}"] if problem else []
    assert translations.problems(catalogue, template) == expected
