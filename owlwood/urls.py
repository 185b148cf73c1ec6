from django.urls import include, path

from classroom.views.speech import speech
from owlwood.server.static import static_file
from owlwood.views import errors, family_play, health, home, waiting

urlpatterns = [
    path("speech/", speech, name="speech"),
    path("", home.front_page, name="front_page"),
    path("teacher/", home.teacher_home, name="teacher_home"),
    path("classes/<int:class_id>/", home.class_home, name="class_home"),
    path("play/", home.pupil_home, name="pupil_home"),
    path("play/called/", home.pupil_called, name="pupil_called"),
    path("family/<int:pupil_id>/play/", family_play.play_with, name="play_with"),
    path("", include("owlwood.privacy.urls")),
    path("", include("games.urls")),
    path("", include("quizzes.urls")),
    path("", include("classroom.urls")),
    path("", include("groundwork.urls")),
    path("waiting/<slug:token>/", waiting.waiting, name="waiting"),
    path("healthz", health.health, name="health"),
    path("static/<path:name>", static_file, name="static_file"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
