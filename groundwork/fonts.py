"""The product's one typeface: Nunito, a variable font under the SIL Open Font Licence."""

from pathlib import Path

import fontpkg_nunito

FONT_PATH = Path(fontpkg_nunito.ROOT) / "files" / "Nunito[wght].ttf"
