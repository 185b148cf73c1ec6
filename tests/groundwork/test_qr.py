import re

import segno

from groundwork.qr import qr_svg


def test_the_drawing_has_the_codes_dark_modules_inside_a_margin_of_four():
    text = "http://192.0.2.1:8000/join/<żółw>/"
    matrix = segno.make_qr(text, error="m").matrix
    svg = qr_svg(text)
    runs = (map(int, run) for run in re.findall(r"M(\d+) (\d+)\.5h(\d+)", svg))
    drawn = {(x + step - 4, y - 4) for x, y, length in runs for step in range(length)}
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}
    assert f'viewBox="0 0 {len(matrix) + 8} {len(matrix) + 8}"' in svg
