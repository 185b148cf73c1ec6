from django import forms
from django.utils.translation import gettext_lazy as _

from quizzes.models import QuestionSet


class NewSetForm(forms.ModelForm[QuestionSet]):
    class Meta:
        model = QuestionSet
        fields = ["title"]
        labels = {"title": _("Name of the set")}


class SetForm(NewSetForm):
    class Meta(NewSetForm.Meta):
        fields = ["title", "shared"]
        labels = {**NewSetForm.Meta.labels, "shared": _("Share with colleagues")}
        help_texts = {"shared": _("They can use it and copy it, but not change it.")}
