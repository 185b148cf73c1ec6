from django.urls import path

from quizzes.views import pictures

urlpatterns = [
    path("question-pictures/<str:name>", pictures.question_picture, name="question_picture"),
]
