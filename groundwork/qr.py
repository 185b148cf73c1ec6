"""QR codes, drawn inside the page so that the secret in them needs no address of its own."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

_QUIET_ZONE = 4  # The white margin that the standard asks for, in modules.


def qr_svg(text: str) -> SafeString:
    """An inline SVG of class `qr`, as wide as whatever holds it."""
    import segno
    from segno.utils import matrix_to_lines

    code = segno.make_qr(text, error="m")
    side = len(code.matrix) + 2 * _QUIET_ZONE
    lines = matrix_to_lines(code.matrix, _QUIET_ZONE, _QUIET_ZONE + 0.5)
    path = "".join(f"M{start} {y}H{end}" for (start, y), (end, _y) in lines)
    return format_html(
        '<svg class="qr" viewBox="0 0 {0} {0}" role="img" aria-label="{1}" '
        'shape-rendering="crispEdges"><path fill="#fff" d="M0 0H{0}V{0}H0z"/>'
        '<path stroke="#000" d="{2}"/></svg>',
        str(side),
        _("QR code"),
        path,
    )
