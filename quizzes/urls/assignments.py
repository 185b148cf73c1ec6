from django.urls import path

from quizzes.views import assignments, taking, worksheets

QUIZ = "quizzes/<int:assignment_id>/"

urlpatterns = [
    path("play/quizzes/<int:assignment_id>/", taking.take, name="take"),
    path("play/practice/<int:pupil_id>/", taking.practise, name="practise"),
    path("play/practice/<int:pupil_id>/places/", taking.choose_walk, name="choose_walk"),
    path("classes/<int:class_id>/quizzes/new/", assignments.new_quiz, name="new_quiz"),
    path("classes/<int:class_id>/worksheet/", worksheets.skills_worksheet, name="skills_worksheet"),
    path(QUIZ, assignments.quiz_results, name="quiz_results"),
    path(QUIZ + "settings/", assignments.quiz_settings, name="quiz_settings"),
    path(QUIZ + "code/", assignments.show_code, name="show_quiz_code"),
    path(QUIZ + "close/", assignments.close_quiz, name="close_quiz"),
    path(QUIZ + "reopen/", assignments.reopen_quiz, name="reopen_quiz"),
    path(QUIZ + "delete/", assignments.delete_quiz, name="delete_quiz"),
    path(QUIZ + "worksheet/", worksheets.quiz_worksheet, name="quiz_worksheet"),
]
