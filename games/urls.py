from django.urls import path

from games.views import play, printing

app_name = "games"
urlpatterns = [
    path("tables/new/", play.play_alone, name="play_alone"),
    path("tables/<int:table_id>/", play.show_table, name="table"),
    path("tables/<int:table_id>/move/", play.make_move, name="move"),
    path("tables/<int:table_id>/answer/", play.give_answer, name="answer"),
    path("tables/<int:table_id>/again/", play.play_again, name="play_again"),
    path("classes/<int:class_id>/print/<slug:slug>/", printing.print_game, name="print"),
]
