from typing import Generic, TypeVar

from django import forms
from django.utils.translation import gettext as _

from groundwork.files.errors import FileError
from groundwork.files.limits import read_upload

Result = TypeVar("Result")


class FileOrTextForm(forms.Form, Generic[Result]):
    """A file or pasted text. When it is valid, `result` is what `read` made of its `content`."""

    file = forms.FileField(required=False)
    text = forms.CharField(
        required=False, strip=False, widget=forms.Textarea({"rows": 8, "spellcheck": "false"})
    )

    content: bytes
    result: Result

    def read(self, content: bytes) -> Result:
        raise NotImplementedError

    def clean(self) -> None:
        if self.errors:
            return
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if not file and not text.strip():
            raise forms.ValidationError(_("Choose a file, or paste the text."))
        try:
            # The mark says that pasted text is UTF-8, so that nothing about it is guessed.
            self.content = read_upload(file) if file else text.encode("utf-8-sig", "replace")
            self.result = self.read(self.content)
        except FileError as error:
            self.add_error("file" if file else "text", str(error))
