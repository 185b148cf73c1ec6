from django.urls import path

from games.views import lesson, lesson_pupil, planning, play, printing, projector

app_name = "games"
urlpatterns = [
    path("classes/<int:class_id>/lessons/new/", planning.new_lesson, name="new_lesson"),
    path("classes/<int:class_id>/projector/", projector.projector, name="projector"),
    path("lessons/<int:lesson_id>/", lesson.show_lesson, name="lesson"),
    path("lessons/<int:lesson_id>/control/", lesson.control_lesson, name="control_lesson"),
    path("lessons/<int:lesson_id>/continue/", planning.continue_lesson, name="continue_lesson"),
    path(
        "lessons/<int:lesson_id>/tables/<int:table_id>/", lesson.control_table, name="control_table"
    ),
    path(
        "lessons/<int:lesson_id>/pupils/<int:pupil_id>/",
        lesson_pupil.lesson_pupil,
        name="lesson_pupil",
    ),
    path("tables/new/", play.play_alone, name="play_alone"),
    path("tables/<int:table_id>/", play.show_table, name="table"),
    path("tables/<int:table_id>/move/", play.make_move, name="move"),
    path("tables/<int:table_id>/answer/", play.give_answer, name="answer"),
    path("tables/<int:table_id>/again/", play.play_again, name="play_again"),
    path("classes/<int:class_id>/print/<slug:slug>/", printing.print_game, name="print"),
]
