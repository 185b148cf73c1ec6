from django.urls import path

from quizzes.views import collection, family
from quizzes.views import parent_reports as reports

urlpatterns = [
    path("family/", family.family, name="family"),
    path("family/<int:pupil_id>/answers/", family.child_answers, name="child_answers"),
    path("family/<int:pupil_id>/report.pdf", family.child_report_pdf, name="child_report_pdf"),
    path("family/digest/", family.choose_digest, name="choose_digest"),
    path("unsubscribe/<slug:token>/", family.unsubscribe, name="unsubscribe"),
    path("classes/<int:class_id>/reports/", reports.parent_reports, name="parent_reports"),
    path("classes/<int:class_id>/reports/print/", reports.print_reports, name="print_reports"),
    path("classes/<int:class_id>/reports.pdf", reports.class_reports_pdf, name="class_reports_pdf"),
    path("pupils/<int:pupil_id>/report/", reports.pupil_report, name="pupil_report"),
    path("pupils/<int:pupil_id>/report.pdf", reports.pupil_report_pdf, name="pupil_report_pdf"),
    path("pupils/<int:pupil_id>/evening/", reports.pupil_evening, name="pupil_evening"),
    path(
        "pupils/<int:pupil_id>/parents/<int:parent_id>/stop-digest/",
        reports.stop_digest,
        name="stop_digest",
    ),
    path("play/<int:pupil_id>/wood/", collection.collection, name="collection"),
    path("play/<int:pupil_id>/wood/gift/", collection.open_gift, name="open_gift"),
    path("play/<int:pupil_id>/wood/move/", collection.move_thing, name="move_thing"),
    path("play/class-goal/", collection.class_goal, name="class_goal"),
]
