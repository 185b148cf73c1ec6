from django.urls import path

from games.views import (
    groups,
    lesson,
    lesson_pupil,
    planning,
    play,
    printing,
    projector,
    stations,
    whole_class,
    whole_class_pupil,
)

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
    path("classes/<int:class_id>/warm-up/", whole_class.new_warm_up, name="new_warm_up"),
    path("classes/<int:class_id>/team-game/", whole_class.new_team_game, name="new_team_game"),
    path("classes/<int:class_id>/mistake/", whole_class.show_mistake, name="show_mistake"),
    path("board/<int:activity_id>/", whole_class.board, name="board"),
    path("board/<int:activity_id>/remote/", whole_class.remote, name="board_remote"),
    path("play/board/<int:activity_id>/", whole_class_pupil.take_part, name="board_tablet"),
    path("classes/<int:class_id>/groups/", groups.class_groups, name="groups"),
    path("classes/<int:class_id>/groups/<int:group_id>/", groups.edit_group, name="group"),
    path("lessons/<int:lesson_id>/group/", stations.change_group, name="change_group"),
    path("play/next-group/", stations.changeover, name="changeover"),
    path("tables/new/", play.play_alone, name="play_alone"),
    path("tables/<int:table_id>/", play.show_table, name="table"),
    path("tables/<int:table_id>/move/", play.make_move, name="move"),
    path("tables/<int:table_id>/answer/", play.give_answer, name="answer"),
    path("tables/<int:table_id>/again/", play.play_again, name="play_again"),
    path("classes/<int:class_id>/print/<slug:slug>/", printing.print_game, name="print"),
]
