from django import forms
from django.utils.translation import gettext as _

from classroom.models.notes import LONGEST_NOTE

_LARGEST = 2**31 - 2


class NoteForm(forms.Form):
    """With `note`, it changes that one. The field has no `maxlength`, which would cut a paste."""

    text = forms.CharField()
    note = forms.IntegerField(required=False, min_value=1, max_value=_LARGEST)
    version = forms.IntegerField(required=False, min_value=1, max_value=_LARGEST)

    def clean_text(self) -> str:
        text: str = self.cleaned_data["text"].replace("\r\n", "\n")
        if len(text) > LONGEST_NOTE:
            words = _("Too long: %(length)d of %(most)d characters. Shorten it, or make two notes.")
            raise forms.ValidationError(words % {"length": len(text), "most": LONGEST_NOTE})
        return text
