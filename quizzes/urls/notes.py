from django.urls import path

from quizzes.views import notes

urlpatterns = [
    path("pupils/<int:pupil_id>/notes/", notes.save_note, name="save_note"),
    path("pupils/<int:pupil_id>/notes/<int:note_id>/", notes.edit_note, name="edit_note"),
    path(
        "pupils/<int:pupil_id>/notes/<int:note_id>/delete/", notes.delete_note, name="delete_note"
    ),
]
