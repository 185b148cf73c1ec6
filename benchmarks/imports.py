#!/usr/bin/env python
"""How the importers' time grows with a file, and how soon they refuse one that is past a limit."""

import contextlib
import gc
import io
import time
import zipfile
from collections.abc import Callable

from scratch import start_django

SMALL, LARGE = 500, 5_000
MEGABYTE = 1024 * 1024
HEADER = "Question,Answer 1,Answer 2,Correct answer\n"
XML = (
    '<question type="shortanswer"><questiontext><text>Word #?</text></questiontext>'
    '<answer fraction="100"><text>owl</text></answer></question>\n'
)


def repeated(entry: str, before: str = "", after: str = "") -> Callable[[int], bytes]:
    """Makes files of so many entries, in which `#` becomes a word of each entry's own."""
    letters = str.maketrans("0123456789", "abcdefghij")

    def make(count: int) -> bytes:
        entries = (entry.replace("#", str(number).translate(letters)) for number in range(count))
        return f"{before}{''.join(entries)}{after}".encode()

    return make


def as_workbook(make: Callable[[int], bytes]) -> Callable[[int], bytes]:
    from groundwork.files.export import xlsx_bytes

    return lambda count: xlsx_bytes(line.split(",") for line in make(count).decode().splitlines())


def seconds(read: Callable[[bytes], object], data: bytes) -> float:
    """Processor time, the least of three runs."""
    times = []
    for _ in range(3):
        gc.collect()
        start = time.process_time()
        read(data)
        times.append(time.process_time() - start)
    return min(times)


def refusing(read: Callable[[bytes], object]) -> Callable[[bytes], None]:
    from groundwork.files.errors import FileError

    def refuse(data: bytes) -> None:
        with contextlib.suppress(FileError):
            read(data)
            raise AssertionError("The file was not refused.")

    return refuse


def zip_bomb() -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", bytes(100 * MEGABYTE))
    return output.getvalue()


def main() -> None:
    start_django()
    from classroom import rosters
    from classroom.rosters.matching import match_pupils
    from quizzes.formats import read_file as read_questions

    def read_pupils(data: bytes) -> object:
        return match_pupils(rosters.read_file(data).pupils, [])

    sheet = repeated("Word #?,owl,fox,1\n", HEADER)
    pupils = repeated("Ola,Nowak#,1A\n", "First name,Last name,Class\n")
    files = {
        "GIFT": (read_questions, repeated("::Title:: Word #? {=owl ~fox ~hare}\n\n")),
        "Aiken": (read_questions, repeated("Word #?\nA. owl\nB. fox\nANSWER: A\n\n")),
        "Moodle XML": (read_questions, repeated(XML, "<quiz>", "</quiz>")),
        "Questions, CSV": (read_questions, sheet),
        "Questions, XLSX": (read_questions, as_workbook(sheet)),
        "Pupils, CSV": (read_pupils, pupils),
        "Pupils, XLSX": (read_pupils, as_workbook(pupils)),
    }
    refused = f"refusing {LARGE + 1}, {9 * LARGE}, about 18 MB"
    print(f"{'Milliseconds':16}{SMALL:>8}{LARGE:>8}{'ratio':>8}  {refused}")
    for name, (read, make) in files.items():
        small, large = seconds(read, make(SMALL)), seconds(read, make(LARGE))
        too_many = [make(LARGE + 1), make(9 * LARGE)]
        if "XLSX" not in name:
            too_many.append(make(19 * MEGABYTE * LARGE // len(make(LARGE)) * 9 // 10))
        refusals = "".join(f"{seconds(refusing(read), data) * 1000:8.0f}" for data in too_many)
        print(f"{name:16}{small * 1000:8.0f}{large * 1000:8.0f}{large / small:8.1f}{refusals}")
    for name, data in {"21 MB": bytes(21 * MEGABYTE), "a zip bomb": zip_bomb()}.items():
        print(f"Refusing {name}: {seconds(refusing(read_questions), data) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
