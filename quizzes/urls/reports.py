from django.urls import path

from quizzes.views import report_actions, reports, school_overview, school_year

CLASS = "classes/<int:class_id>/progress/"
PUPIL = "pupils/<int:pupil_id>/progress/"

urlpatterns = [
    path(CLASS, reports.class_progress, name="class_progress"),
    path(CLASS + "facts/", reports.class_facts, name="class_facts"),
    path(CLASS + "year/", school_year.class_year, name="class_year"),
    path(CLASS + "year/taught/", school_year.mark_taught, name="mark_taught"),
    path("classes/<int:class_id>/examples/", school_year.skill_examples, name="skill_examples"),
    path(CLASS + "practice/", report_actions.assign_practice, name="assign_practice"),
    path(CLASS + "export/", report_actions.export_class_progress, name="export_class_progress"),
    path(PUPIL, reports.pupil_progress, name="pupil_progress"),
    path(PUPIL + "export/", report_actions.export_pupil_progress, name="export_pupil_progress"),
    path("assignments/<int:assignment_id>/report/", reports.lesson_report, name="lesson_report"),
    path("school/overview/", school_overview.school_overview, name="school_overview"),
    path("school/overview/export/", school_overview.export_overview, name="export_overview"),
]
