"""A workbook's number as its author sees it: `8`, `50%`, `1/2`, or a date."""

import math
import re
from datetime import date, timedelta
from fractions import Fraction

# Excel's built-in formats that change what a number means. Any date code stands for all.
BUILT_IN_FORMATS = {
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, 15, 16, 17, 22), "yyyy-mm-dd"),
    **dict.fromkeys((18, 19, 20, 21, 45, 46), "h:mm"),
}
_LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_CURRENCY = re.compile(r"[£$€]|zł")
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_DAY_ZERO = date(1899, 12, 30)
_LAST_DAY = 2_900_000


def show_number(value: float, number_format: str = "") -> str:
    if not math.isfinite(value):
        return ""
    section = number_format[:100].partition(";")[0]
    code = _LITERALS.sub("", section).lower()
    if code in ("", "general"):
        return _plain(value)
    if "%" in code:
        return _plain(value * 100) + "%"
    if "?/" in code:
        return _fraction(value, mixed=" " in code.strip())
    if re.search("[dy]", code) and 0 <= value < _LAST_DAY:
        return (_DAY_ZERO + timedelta(days=int(value))).isoformat()
    if ":" in code and 0 <= value < _LAST_DAY:
        minutes, seconds = divmod(round(value * 86_400), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    section = _LOCALE.sub(r"\1", section)
    if currency := _CURRENCY.search(section):
        amount = f"{value:.2f}" if ".00" in code else _plain(value)
        before = currency.start() < section.find("0")
        return f"{currency[0]}{amount}" if before else f"{amount} {currency[0]}"
    return _plain(value)


def _plain(value: float) -> str:
    return f"{value:.15g}"  # A spreadsheet's own precision, so 0.1 + 0.2 reads 0.3.


def _fraction(value: float, *, mixed: bool) -> str:
    exact = Fraction(abs(value)).limit_denominator(1000)
    whole, part = divmod(exact, 1)
    sign = "-" if value < 0 else ""
    return f"{sign}{whole} {part}" if mixed and whole and part else f"{sign}{exact}"
