from quizzes.urls import (
    assessments,
    assignments,
    corrections,
    family,
    imports,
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
    *paper.urlpatterns,
    *reports.urlpatterns,
    *sets.urlpatterns,
]
