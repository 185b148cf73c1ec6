from django.urls import path

from quizzes.views import editor, pictures, sets, worksheets

SET = "sets/<int:set_id>/"
QUESTION = SET + "questions/<int:question_id>/"

urlpatterns = [
    path("sets/", sets.list_sets, name="sets"),
    path(SET, sets.show_set, name="set"),
    path(SET + "settings/", sets.set_settings, name="set_settings"),
    path(SET + "worksheet/", worksheets.set_worksheet, name="set_worksheet"),
    path(SET + "copy/", sets.copy_set, name="copy_set"),
    path(SET + "delete/", sets.delete_set, name="delete_set"),
    path(SET + "questions/new/<slug:kind>/", editor.add_question, name="add_question"),
    path(QUESTION, editor.edit_question, name="edit_question"),
    path(QUESTION + "preview/", editor.preview_question, name="preview_question"),
    path(QUESTION + "move/", editor.move_question, name="move_question"),
    path(QUESTION + "delete/", editor.delete_question, name="delete_question"),
    path("question-pictures/<str:name>", pictures.question_picture, name="question_picture"),
]
