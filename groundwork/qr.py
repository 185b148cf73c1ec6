"""QR codes, drawn inside the page so that the secret in them needs no address of its own."""

import re

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

_QUIET_ZONE = 4  # The white margin that the standard asks for, in modules.


def qr_svg(text: str) -> SafeString:
    """An inline SVG of class `qr`, as wide as whatever holds it."""
    import segno

    code = segno.make_qr(text, error="m")
    side = len(code.matrix) + 2 * _QUIET_ZONE
    path = "".join(
        f"M{_QUIET_ZONE + run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(code.matrix, _QUIET_ZONE)
        for run in re.finditer(b"\x01+", row)
    )
    return format_html(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}" '
        'shape-rendering="crispEdges"><path fill="#fff" d="M0 0H{0}V{0}H0z"/>'
        '<path stroke="#000" d="{2}"/></svg>',
        str(side),
        _("QR code"),
        path,
    )
