"""The demo's names and its teacher's own words, for each language. All of it is invented."""

from dataclasses import dataclass

from quizzes.questions.authored import AuthoredQuestion, Part


@dataclass(frozen=True)
class Place:
    school: str
    school_class: str
    teacher: str
    parent: str
    names: str  # One for each of the children, in their order.
    note: str  # On the first of them.
    homework: str
    questions: tuple[AuthoredQuestion, ...]


def _forest(
    sleeper: tuple[str, str], oak: str, beetle: str, frog: tuple[str, str], homes: tuple[str, str]
) -> tuple[AuthoredQuestion, ...]:
    """A pair is a question and its parts: the right one first, in order, or as `stem=part`."""
    animals = (Part(name, right=not place) for place, name in enumerate(sleeper[1].split()))
    pairs = (pair.split("=") for pair in homes[1].split())
    return (
        AuthoredQuestion("choice", sleeper[0], tuple(animals)),
        AuthoredQuestion("truefalse", oak, (Part("true"),)),
        AuthoredQuestion("number", beetle, (Part("6"),)),
        AuthoredQuestion("order", frog[0], tuple(map(Part, frog[1].split()))),
        AuthoredQuestion("match", homes[0], tuple(Part(home, stem=who) for who, home in pairs)),
    )


FOREST_QUESTIONS = _forest(
    ("Which of these sleeps through the winter?", "hedgehog fox owl"),
    "An oak grows from an acorn.",
    "How many legs has a beetle?",
    ("Put these in order, youngest first.", "egg tadpole frog"),
    ("Where does each one live?", "bee=hive rabbit=burrow robin=nest"),
)
PLACES = {
    "en": Place(
        "Demo school (invented)",
        "Acorns (invented)",
        "Demo teacher",
        "Demo parent",
        "Ada Ben Cleo Dev Eva Finn Gus Hana Ivo Jade Kai Lena",
        "Much more confident than at first. Ask at parents’ evening whether there is a clock "
        "with hands at home.",
        "In the forest",
        FOREST_QUESTIONS,
    ),
    "pl": Place(
        "Szkoła pokazowa (zmyślona)",
        "2a (zmyślona)",
        "Nauczyciel (pokaz)",
        "Rodzic (pokaz)",
        "Ada Bartek Celina Dawid Ewa Franek Grześ Hania Igor Jagoda Kuba Łucja",
        "O wiele więcej pewności siebie niż na początku. Zapytać rodziców, czy w domu jest zegar "
        "ze wskazówkami.",
        "W lesie",
        _forest(
            ("Które z tych zwierząt przesypia zimę?", "jeż lis sowa"),
            "Dąb wyrasta z żołędzia.",
            "Ile nóg ma żuk?",
            ("Ułóż po kolei, od najmłodszego.", "skrzek kijanka żaba"),
            ("Gdzie kto mieszka?", "pszczoła=ul królik=nora rudzik=gniazdo"),
        ),
    ),
    "sl": Place(
        "Predstavitvena šola (izmišljena)",
        "2. a (izmišljen)",
        "Učitelj (predstavitev)",
        "Starš (predstavitev)",
        "Ajda Bor Cita Domen Eva Filip Gašper Hana Izak Julija Nejc Živa",
        "Veliko več samozavesti kot na začetku. Na govorilnih urah vprašati, ali imajo doma uro "
        "s kazalci.",
        "V gozdu",
        _forest(
            ("Katera od teh živali prespi zimo?", "jež lisica sova"),
            "Hrast zraste iz želoda.",
            "Koliko nog ima hrošč?",
            ("Razvrsti po vrsti, od najmlajšega.", "mrest paglavec žaba"),
            ("Kje kdo živi?", "čebela=panj kunec=rov taščica=gnezdo"),
        ),
    ),
}
