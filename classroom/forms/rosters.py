from typing import Any

from django.utils.translation import gettext as _

from classroom.rosters.listing import Listing
from classroom.rosters.reading import checked, list_file
from groundwork.files.forms import FileOrTextForm


class RosterForm(FileOrTextForm[Listing]):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        file, text = self.fields["file"], self.fields["text"]
        file.label = _("File with the class list")
        file.help_text = _("XLSX, XLS, ODS, CSV, text or a School Data Sync zip.")
        text.label = _("Or paste the list")
        text.help_text = _("One pupil on each line, or cells copied from a spreadsheet.")

    def read(self, content: bytes) -> Listing:
        return checked(list_file(content))
