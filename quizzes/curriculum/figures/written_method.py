"""A calculation in columns, worked to its end, with what is carried or exchanged."""

from quizzes.curriculum.figures import drawing as draw
from quizzes.curriculum.figures.drawing import Shapes
from quizzes.curriculum.statements import written


def worked(a: int, sign: str, b: int, answer: int) -> Shapes:
    """`sign` is one of `+-*`, and a multiplier has one digit."""
    width = len(str(max(a, b, answer)))
    right = draw.MIDDLE + 22 * width
    yield draw.box(right - 44 * width + 20, 122, 44 * width + 4, 44, draw.SUN)
    yield draw.line(f"M{right + 24:g} 116h{-44 * (width + 1)}")
    for y, row in ((54, str(a)), (92, f"{written(sign)}{b:>{width}}"), (144, str(answer))):
        for column, cell in enumerate(reversed(row)):
            if cell.strip():
                yield draw.text(right - 44 * column, y, cell, 32)
    for column, note in enumerate(_notes(a, sign, b, width)):
        if note:
            yield draw.text(right - 44 * column, 20, note, 20, draw.RED)
            if sign == "-":
                yield draw.line(f"M{right - 44 * column - 11:g} 66l22 -24", draw.RED, 2)


def _notes(a: int, sign: str, b: int, width: int) -> list[str]:
    """What is written over each column, from the ones up."""
    notes, carried = [], 0
    for column in range(width):
        top, bottom = (number // 10**column % 10 for number in (a, b))
        if sign == "-":
            has = top - carried
            carried = int(has < bottom)
            notes.append(str(has + 10 * carried) if has + 10 * carried != top else "")
        else:
            notes.append(str(carried or ""))
            carried = ((top + bottom if sign == "+" else top * b) + carried) // 10
    return notes
