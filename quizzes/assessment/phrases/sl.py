from quizzes.assessment.claims import Kind
from quizzes.assessment.phrases.phrases import Phrases

PHRASES = Phrases(
    sentences={
        Kind.STRONG: (
            ["{area} se {who}dobro znajde: {does}.", "{who}dosega dobre rezultate {area}: {does}."],
            [
                "Naloge uspešno rešuje tudi {area}: {does}.",
                "Dobro znanje kaže tudi {area}: {does}.",
            ],
        ),
        Kind.CAN: (
            ["{area} {who}zna {to_do}.", "{area} {who}že zna {to_do}."],
            ["{area} zna brez pomoči {to_do}.", "{area} prav tako zna {to_do}."],
        ),
        Kind.ALSO: (["Znanje izkazuje tudi {area}."], []),
        Kind.TOPIC_KNOWN: (["{who}pravilno odgovarja na vprašanja iz snovi {topics}."], []),
        Kind.NOW_CAN: (
            [
                "{who}opazno napreduje {area}: zdaj že zna {to_do}.",
                "Vaja {area} se obrestuje: {who}zdaj že zna {to_do}.",
            ],
            ["Napredek se kaže tudi {area}: zdaj že zna {to_do}."],
        ),
        Kind.STEPPED_UP: (
            [
                "{area} {who}prehaja na zahtevnejše naloge in že zna {to_do}.",
                "{who}nadgrajuje svoje znanje {area}: že zna {to_do}.",
            ],
            ["Na zahtevnejše naloge prehaja tudi {area}: že zna {to_do}."],
        ),
        Kind.RISING: (
            [
                "{who}napreduje {area}: vse bolje {does}.",
                "{area} je viden napredek: {who}vse bolje {does}.",
            ],
            ["Napreduje tudi {area}: vse bolje {does}."],
        ),
        Kind.NEEDS_HELP: (
            ["{area} se {who}ob pomoči še uči {to_do}."],
            ["Pomoč potrebuje tudi {area}, kjer se uči {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            [
                "{area} {who}potrebuje še nekaj vaje, da se nauči {to_do}.",
                "{area} se {who}še uči {to_do}.",
            ],
            ["{area} naj se z vajo nauči še {to_do}."],
        ),
        Kind.TOPIC_TO_REVISE: (["{who}naj še utrjuje snov {topics}."], []),
        Kind.BEYOND: (["{area} {who}že posega po snovi višjega razreda in se uči {to_do}."], []),
        Kind.READY: (["{area} lahko {who}zdaj poskusi tudi {to_do}."], []),
    },
    without_area={
        Kind.NEEDS_HELP: (
            ["Ob pomoči se še uči {to_do}."],
            ["S podporo se uči tudi {to_do}."],
        ),
        Kind.NEEDS_PRACTICE: (
            ["Potrebuje še nekaj vaje, da se nauči {to_do}.", "Uči se še {to_do}."],
            ["Z vajo naj se nauči še {to_do}."],
        ),
    },
    areas={
        "counting": "pri štetju",
        "place-value": "pri spoznavanju števil",
        "sums": "pri seštevanju in odštevanju",
        "times": "pri množenju in deljenju",
        "stories": "pri besedilnih problemih",
        "fractions": "pri delih celote",
        "calendar": "pri delu s koledarjem",
        "time": "pri orientaciji v času",
        "money": "pri računanju z denarjem",
        "measures": "pri merjenju",
        "shapes": "pri geometriji",
        "position": "pri orientaciji v prostoru in pri vzorcih",
        "data": "pri delu s podatki",
    },
    other_area="pri sklopu »{title}«",
    topic="»{title}«",
    and_=" in ",
    outer_and=" ter ",
    and_after_clause=", in ",
)
