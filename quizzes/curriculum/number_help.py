"""Help with the four operations and with comparing, for every strand that needs them."""

from django.utils.translation import gettext as _

from quizzes.curriculum.figures import aids, counters
from quizzes.curriculum.figures.jumps import jumps_for
from quizzes.curriculum.help import Help, Hint
from quizzes.curriculum.statements import written

MOST_COUNTERS, MOST_BLOCKS, MOST_IN_A_ROW = 20, 100, 12


def calculating(a: int, sign: str, b: int) -> Help:
    """`sign` is one of `+-*:`."""
    return {"+": adding, "-": subtracting, "*": multiplying, ":": dividing}[sign](a, b)


def adding(a: int, b: int) -> Help:
    large, small = max(a, b), min(a, b)
    if a + b > MOST_BLOCKS:
        return in_columns(a, "+", b)
    if a + b > MOST_COUNTERS:
        words = _("Put the tens together, and put the ones together.")
        return Help(Hint(words, counters.blocks(a, b)), _jumping(large, small), True)
    tool = Hint(count_them(), counters.frames(a, b))
    if not small:
        return Help(tool, Hint(_nothing()), True)
    if large < 10 < a + b:
        words = _("Fill the first frame. Then add the counters that are left.")
        return Help(tool, Hint(words, working=f"{a} + {10 - a} = 10"), True)
    words = _("Start at the frog. The smaller number says how many hops. Where do you land?")
    return Help(tool, Hint(words, aids.hopping_line(large, 1, small)), True)


def subtracting(a: int, b: int) -> Help:
    if a > MOST_BLOCKS:
        return in_columns(a, "-", b)
    if a > MOST_COUNTERS:
        words = _("Tap the blocks that you take away. A rod can be changed into cubes.")
        return Help(Hint(words, counters.blocks(a)), _jumping(a, -b), True)
    tool = Hint(take_them(), counters.frames(a))
    if not b:
        return Help(tool, Hint(_nothing()), True)
    if b > 9 or a - b < 10 < a:
        return Help(tool, _jumping(a, -b), True)
    words = _("Start at the frog. Hop back as many as are taken away. Where do you land?")
    return Help(tool, Hint(words, aids.hopping_line(a, -1, b)), True)


def completing(part: int, whole: int) -> Help:
    """What must be added to the part."""
    words = _("Count on to the whole. How far is it?")
    to_ten = -part % 10 or (-part % 100 if whole > MOST_BLOCKS else 0) or 10
    if part + to_ten < whole and whole - part > 5:
        words = _("Jump to a round number first. Then add up all your jumps.")
        step = Hint(words, aids.first_jump(part, to_ten, whole, unless=whole - part))
    else:
        step = Hint(words, aids.hopping_line(part, 1))
    if not 0 < whole <= MOST_COUNTERS:
        return Help(Hint(the_whole(), aids.whole_and_parts(whole, part, "?")), step, True)
    return Help(Hint(fill_them(), counters.frames(part, places=whole)), step, True)


def multiplying(a: int, b: int) -> Help:
    large, small = max(a, b), min(a, b)
    if large > MOST_IN_A_ROW:
        return _in_parts(large, small)
    if not small:
        empty = _("Look into each box. What is in it?")
        words = _("Count all the counters that you can see.")
        return Help(Hint(empty, counters.ARRAY(large or 1, 0)), Hint(words), True)
    tool = Hint(count_rows(), counters.ARRAY(a, b))
    known = 10 if a > 10 else 5 if a > 5 else min(2, a - 1)
    words = _("Start with the green rows. Then add the other rows.")
    if not known:
        words = _("There is only a single row. Count along it.")
    working = f"{known} * {b} = {known * b}" if known > 1 else ""
    return Help(tool, Hint(words, counters.ARRAY(a, b, known), working=working), True)


def dividing(total: int, size: int) -> Help:
    working = f"? * {size} = {total}" if not total % size else ""
    if total > MOST_BLOCKS or size > MOST_IN_A_ROW:
        words = _("Think of multiplying. Which number fits?")
        return Help(Hint(write_here(), aids.pad()), Hint(words, working=working))
    tool = Hint(ring_them(), counters.heap(total))
    return Help(tool, Hint(first_group(), counters.heap(total, size), working=working), True)


def in_columns(a: int, sign: str, b: int) -> Help:
    width = max(len(str(a)), len(str(b)))
    lines = (str(a), f"{written(sign)}{b:>{width}}")
    return Help(Hint(write_here(), aids.pad(*lines)), ones_first(a, sign, b, lines))


def ones_first(a: int, sign: str, b: int, lines: tuple[str, ...] = ()) -> Hint:
    top, bottom = a % 10, b % 10
    words = _("Start with the ones. If they make a ten, carry it to the next column.")
    if sign == "-" and top < bottom:
        top += 10
        words = _("There are too few ones on top. Change a ten into ones first.")
    elif sign == "-":
        words = _("Start with the ones. Take the lower digit from the upper one.")
    figure = aids.pad(*lines, marked=0) if lines else None
    return Hint(words, figure, working=f"{top} {sign} {bottom} = ?")


def comparing(step: Hint) -> Help:
    words = _("The wide side of the sign opens towards more.")
    return Help(Hint(words, aside=aids.signs()), step)


def ordering(step: Hint, *, falling: bool = False) -> Help:
    words = _("Find the smallest first, then the smallest that is left.")
    if falling:
        words = _("Find the largest first, then the largest that is left.")
    return Help(Hint(words, aside=aids.stairs(falling=falling)), step)


def _jumping(start: int, change: int) -> Hint:
    first, *others = jumps_for(start, change) or [0]
    if not others and abs(first) not in (0, 1, 10):
        first = (10 if abs(first) > 10 else 1) * (1 if first > 0 else -1)
    words = _("Go in easy jumps. This is the first. Jump the rest: where do you land?")
    if first == change:
        words = _("It takes a single jump. Where does it land?")
    working = f"{start} {'+' if first > 0 else '-'} {abs(first)} = {start + first}"
    return Hint(
        words,
        aids.first_jump(start, first, unless=None if first == change else start + change),
        working=working,
    )


def _in_parts(large: int, small: int) -> Help:
    digits = str(large)
    parts = [int(d) * 10**n for n, d in enumerate(reversed(digits)) if d != "0"][::-1]
    if len(parts) == 1 and small <= MOST_IN_A_ROW:
        words = _("Work it out without the zeros first. Then think what the zeros do.")
        step = Hint(words, working=f"{digits[0]} * {small} = {int(digits[0]) * small}")
        return Help(Hint(write_here(), aids.pad()), step)
    words = _("Split the larger number. Multiply each part.")
    figure = aids.whole_and_parts(*map(written, (f"{n} * {small}" for n in (large, *parts))))
    start = _("Start with the largest part. At the end, add the results.")
    return Help(
        Hint(words, figure), Hint(start, working=f"{parts[0]} * {small} = {parts[0] * small}")
    )


def count_them() -> str:
    return _("Tap each thing as you count it.")


def take_them() -> str:
    return _("Tap the things that are taken away. Count what is left.")


def fill_them() -> str:
    return _("Tap the empty places to fill them. Count the counters that you put in.")


def count_rows() -> str:
    return _("Every row has as many. Tap each row as you count on.")


def ring_them() -> str:
    return _("Draw rings with your finger, to make equal groups.")


def first_group() -> str:
    return _("Here is the first group. How many such groups can you make?")


def the_whole() -> str:
    return _("The long bar is the whole. The bars under it are its parts.")


def write_here() -> str:
    return _("You can write here with your finger.")


def _nothing() -> str:
    return _("No counters come, and none go. Count those that are there.")
