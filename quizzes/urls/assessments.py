from django.urls import path

from quizzes.views import assessments as views

urlpatterns = [
    path("classes/<int:class_id>/terms/", views.terms, name="terms"),
    path("terms/<int:term_id>/", views.term, name="term"),
    path("terms/<int:term_id>/settings/", views.term_settings, name="term_settings"),
    path("terms/<int:term_id>/pupils/<int:pupil_id>/", views.assessment, name="assessment"),
    path("terms/<int:term_id>/share/", views.share_assessments, name="share_assessments"),
    path("terms/<int:term_id>/class.docx", views.term_document, name="term_document"),
    path(
        "assessments/<int:assessment_id>/withdraw/",
        views.withdraw_assessment,
        name="withdraw_assessment",
    ),
]
