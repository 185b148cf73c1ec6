"""Both importers, given what they cannot use."""

import contextlib
import io
import zipfile
from random import Random

import pytest

from groundwork.files import limits
from groundwork.files.errors import FileError
from quizzes.formats.moodle_export import write_moodle_xml
from tests.support.files import as_csv, as_ods, as_xls, as_xlsx, as_zip
from tests.support.questions import EVERY_KIND
from tests.support.readings import reading_of, roster_of

TABLE = [
    ["Question", "Answer 1", "Answer 2", "Correct answer", "Name", "Class", "Group"],
    ["Which?", "a, b", 2.5, "1,2", "Lee, Tom", 1, "a"],
    ["Who?", "owl", "fox", 1, "Amy Fox", 1, "b"],
]
SIGNS = [*'{}=~#%\\:<>&"\n\t,;|[]-.09²\0é', "::", "->", "ANSWER:", "\nA.", "1e999", "\n\n", "&#"]
SOUND_FILES = {
    "gift": b"::a:: [html]<p>Q</p> {~%50%a#b =c}\n\nN {#1..2}\n\nM {=a -> b =c -> d}\n\nT {T#a}",
    "aiken": b"Q?\nA. a\nB) b\nANSWER: B\n\nR?\na. c\nb. d\nANSWER: a",
    "xml": write_moodle_xml("Set", EVERY_KIND),
    "cloze": b'<quiz><question type="cloze"><questiontext><text>A {1:NM:=5:1#b~%50%4} {c}'
    b"</text></questiontext></question></quiz>",
    "csv": as_csv(TABLE).encode(),
    "bare csv": b"1,Which?,a,b,c,d,20,2\n2,Tom Lee,a,b,,,20,1",
    "list": b"Class 1A\n1. Tom Lee\n2. Fox, Amy",
    "xlsx": as_xlsx(TABLE),
    "xls": as_xls(TABLE),
    "ods": as_ods(TABLE),
    "sync": as_zip({"users.csv": "sourcedId,givenName,familyName,role\n7,Tom,Lee,student"}),
}


def damage(data, rng):
    if data.startswith(b"PK") and rng.random() < 0.8:  # Inside, where no checksum will notice.
        archive = zipfile.ZipFile(io.BytesIO(data))
        members = {name: archive.read(name) for name in archive.namelist() if "theme" not in name}
        name = rng.choice(list(members))
        return as_zip(members | {name: damage(members[name], rng)})
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        new = rng.choice([rng.choice(SIGNS).encode(), rng.randbytes(1), b"", data[:start][-20:]])
        data = data[:start] + new + data[start + rng.choice([0, len(new), len(new), 9]) :]
    return data


@pytest.mark.parametrize("name", SOUND_FILES)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(name):
    rng = Random(name)
    for _ in range(120):
        data = damage(SOUND_FILES[name], rng)
        with contextlib.suppress(FileError):
            assert not any(question.problems() for question in reading_of(data).questions)
        with contextlib.suppress(FileError):
            assert all(0 < len(pupil.given) <= 60 for pupil in roster_of(data).pupils)


REFUSALS = {
    "is empty": lambda: b" \n",
    "PDF file": lambda: b"%PDF-1.7",
    "neither text": lambda: bytes(range(32)) * 9,
    "damaged or incomplete": lambda: SOUND_FILES["xlsx"][:-99],
    "Line 2 has a damaged letter": lambda: "żółć\n".encode() + b"\xff",
    "a document": lambda: as_zip({"[Content_Types].xml": "", "word/document.xml": ""}),
    "zip of other files": lambda: as_zip({"photo.jpg": ""}),
    "larger than 20 MB": lambda: b"a" * (limits.MAX_FILE_BYTES + 1),
    "larger than 50 MB": lambda: as_zip({"users.csv": bytes(limits.MAX_UNPACKED_BYTES + 1)}),
    "more than 1000 files": lambda: as_zip(dict.fromkeys(map(str, range(1001)), "")),
    "more than 500000 lines": lambda: b"a\n" * (limits.MAX_LINES + 1),
    "table is too large": lambda: as_ods([["a"]], repeats=10**9),
    "most is 10000 rows": lambda: as_ods([["a"]] * (limits.MAX_WORKBOOK_ROWS + 1)),
    "nested more than": lambda: as_zip({"content.xml": "<a>" * 99}),
    "DTD or entities": lambda: as_zip({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(cause):
    data = REFUSALS[cause]()
    for read in (reading_of, roster_of):
        with pytest.raises(FileError, match=cause):
            read(data)


@pytest.mark.parametrize(
    ("read", "line", "cause"),
    [
        (reading_of, "Q {T}\n\n", "5000 questions"),
        (reading_of, "Q\nA. a\nB. b\nANSWER: A\n", "5000 questions"),
        (reading_of, "1,Q,a,b,,,20,1\n", "5000 questions"),
        (roster_of, "Tom Lee\n", "5000 pupils"),
    ],
)
def test_one_too_many(read, line, cause):
    with pytest.raises(FileError, match=cause):
        read(line * 5001)
