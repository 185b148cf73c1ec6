from quizzes.urls import (
    assessments,
    assignments,
    corrections,
    family,
    imports,
    notes,
    paper,
    reports,
    sets,
)

app_name = "quizzes"
urlpatterns = [
    *assessments.urlpatterns,
    *assignments.urlpatterns,
    *corrections.urlpatterns,
    *family.urlpatterns,
    *imports.urlpatterns,
    *notes.urlpatterns,
    *paper.urlpatterns,
    *reports.urlpatterns,
    *sets.urlpatterns,
]
