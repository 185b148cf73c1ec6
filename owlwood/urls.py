from django.urls import include, path

from owlwood.views import home

urlpatterns = [
    path("", home.front_page, name="front_page"),
    path("teacher/", home.teacher_home, name="teacher_home"),
    path("classes/<int:class_id>/", home.class_home, name="class_home"),
    path("play/", home.pupil_home, name="pupil_home"),
    path("", include("games.urls")),
    path("", include("quizzes.urls")),
    path("", include("classroom.urls")),
    path("", include("groundwork.urls")),
]
