"""Polish. Model-written; no native speaker has read it yet."""

from quizzes.curriculum.languages import pl_stories
from quizzes.curriculum.languages.grammar import Language, Name, Noun


class Polish(Language):
    code = "pl"
    decimal_sign = ","
    signs = {"add": "+", "subtract": "−", "multiply": "·", "divide": ":"}
    months = (
        Name("styczeń", "sty", "styczniu", "styczniem", "stycznia"),
        Name("luty", "lut", "lutym", "lutym", "lutego"),
        Name("marzec", "mar", "marcu", "marcem", "marca"),
        Name("kwiecień", "kwi", "kwietniu", "kwietniem", "kwietnia"),
        Name("maj", "maj", "maju", "majem", "maja"),
        Name("czerwiec", "cze", "czerwcu", "czerwcem", "czerwca"),
        Name("lipiec", "lip", "lipcu", "lipcem", "lipca"),
        Name("sierpień", "sie", "sierpniu", "sierpniem", "sierpnia"),
        Name("wrzesień", "wrz", "wrześniu", "wrześniem", "września"),
        Name("październik", "paź", "październiku", "październikiem", "października"),
        Name("listopad", "lis", "listopadzie", "listopadem", "listopada"),
        Name("grudzień", "gru", "grudniu", "grudniem", "grudnia"),
    )
    weekdays = (
        Name("poniedziałek", "pon.", "poniedziałku", "poniedziałkiem"),
        Name("wtorek", "wt.", "wtorku", "wtorkiem"),
        Name("środa", "śr.", "środzie", "środą"),
        Name("czwartek", "czw.", "czwartku", "czwartkiem"),
        Name("piątek", "pt.", "piątku", "piątkiem"),
        Name("sobota", "sob.", "sobocie", "sobotą"),
        Name("niedziela", "niedz.", "niedzieli", "niedzielą"),
    )
    seasons = ("wiosna", "lato", "jesień", "zima")
    lookalikes = {"month": ((3, 5), (1, 8), (7, 11), (2, 7)), "weekday": ((1, 5), (1, 7), (3, 6))}
    roman_letters = {"I": "i", "V": "fał", "X": "iks"}
    spoken_sums = {
        "add": "Ile to jest {a} dodać {b}?",
        "subtract": "Ile to jest {a} odjąć {b}?",
        "multiply": "Ile to jest {a} razy {b}?",
        "divide": "Ile to jest {a} podzielić przez {b}?",
        "remainder": "Oblicz: {a} podzielić przez {b}. Ile wynosi reszta?",
        "missing-first": "Ile dodać {a} równa się {b}?",
        "missing-second": "Znajdź liczbę: {a} dodać ile równa się {b}?",
    }
    steps_after = {
        "month": (
            "Jaki miesiąc jest zaraz po {name.after}?",
            "Jaki miesiąc jest {a} miesiące po {name.after}?",
        ),
        "weekday": (
            "Jaki dzień jest zaraz po {name.after}?",
            "Jaki dzień jest {a} dni po {name.after}?",
        ),
    }
    steps_before = {
        "month": (
            "Jaki miesiąc jest tuż przed {name.before}?",
            "Jaki miesiąc jest {a} miesiące przed {name.before}?",
        ),
        "weekday": (
            "Jaki dzień jest tuż przed {name.before}?",
            "Jaki dzień jest {a} dni przed {name.before}?",
        ),
    }
    nouns = pl_stories.NOUNS
    stories = pl_stories.STORIES

    def plural_class(self, number: int) -> int:
        """One, few, many."""
        if number == 1:
            return 0
        return 1 if 2 <= number % 10 <= 4 and not 12 <= number % 100 <= 14 else 2

    def counting_word(self, number: int, noun: Noun, as_object: bool) -> str:
        if number == 1:
            return {"m": "jeden", "f": "jedną" if as_object else "jedna", "n": "jedno"}[noun.gender]
        word = self.word(number)
        if noun.gender == "f" and word.endswith("dwa"):
            return word.removesuffix("dwa") + "dwie"
        return word
