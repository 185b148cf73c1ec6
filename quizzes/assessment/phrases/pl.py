from quizzes.assessment.claims import Kind
from quizzes.assessment.phrases.phrases import Phrases

PHRASES = Phrases(
    sentences={
        Kind.STRONG: (
            ["{who}dobrze radzi sobie {area}: {does}.", "{who}osiąga dobre wyniki {area}: {does}."],
            [
                "Sprawnie pracuje także {area}: {does}.",
                "Dużą samodzielność wykazuje {area}: {does}.",
            ],
        ),
        Kind.CAN: (
            ["{area} {who}potrafi {to_do}.", "{area} {who}umie {to_do}."],
            ["{area} umie samodzielnie {to_do}.", "{area} potrafi też {to_do}."],
        ),
        Kind.ALSO: (["Odnosi sukcesy również {area}."], []),
        Kind.TOPIC_KNOWN: (["{who}poprawnie odpowiada na pytania z zakresu: {topics}."], []),
        Kind.NOW_CAN: (
            [
                "{who}robi wyraźne postępy {area}: potrafi już {to_do}.",
                "Ćwiczenia {area} przynoszą efekty: {who}umie już {to_do}.",
            ],
            ["Postępy widać także {area}: potrafi już {to_do}."],
        ),
        Kind.STEPPED_UP: (
            [
                "{area} {who}przechodzi do trudniejszych zadań i potrafi już {to_do}.",
                "{who}rozwija swoje umiejętności {area}: umie już {to_do}.",
            ],
            ["Krok naprzód robi także {area}: umie już {to_do}."],
        ),
        Kind.RISING: (
            [
                "{who}robi postępy {area}: coraz lepiej {does}.",
                "{area} widać poprawę: {who}coraz lepiej {does}.",
            ],
            ["Poprawę widać też {area}: coraz lepiej {does}."],
        ),
        Kind.NEEDS_HELP: (
            ["{area} {who}potrzebuje jeszcze pomocy, aby {to_do}."],
            ["Wsparcia potrzebuje także {area}, gdy uczy się {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            [
                "{area} {who}potrzebuje dalszych ćwiczeń, aby {to_do}.",
                "{area} {who}wciąż uczy się {to_do}.",
            ],
            ["Kolejny cel to nauczyć się {to_do}."],
        ),
        Kind.TOPIC_TO_REVISE: (["{who}potrzebuje powtórki z zakresu: {topics}."], []),
        Kind.BEYOND: (["{area} {who}sięga już po treści z wyższej klasy i uczy się {to_do}."], []),
        Kind.READY: (["{area} {who}może teraz uczyć się {to_do}."], []),
    },
    without_area={
        Kind.NEEDS_HELP: (
            ["Potrzebuje jeszcze pomocy, aby {to_do}."],
            ["Wsparcia potrzebuje też, gdy uczy się {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            ["Potrzebuje dalszych ćwiczeń, aby {to_do}.", "Wciąż uczy się {to_do}."],
            ["Kolejny cel to nauczyć się {to_do}."],
        ),
        Kind.BEYOND: (["Sięga już po treści z wyższej klasy i uczy się {to_do}."], []),
        Kind.READY: (["W następnym kroku może uczyć się {to_do}."], []),
    },
    areas={
        "counting": "w liczeniu",
        "place-value": "w poznawaniu liczb",
        "sums": "w dodawaniu i odejmowaniu",
        "times": "w mnożeniu i dzieleniu",
        "stories": "w pracy z zadaniami tekstowymi",
        "fractions": "w nauce ułamków",
        "calendar": "w posługiwaniu się kalendarzem",
        "time": "w zadaniach dotyczących czasu",
        "money": "w obliczeniach pieniężnych",
        "measures": "w mierzeniu",
        "shapes": "w geometrii",
        "position": "w zadaniach o położeniu i wzorach",
        "data": "w pracy z danymi",
    },
    other_area="w dziale „{title}”",
    topic="„{title}”",
    and_=" i ",
    outer_and=" oraz ",
    and_after_clause=", a także ",
)
