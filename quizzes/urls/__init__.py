from quizzes.urls import assignments, corrections, family, imports, paper, reports, sets

app_name = "quizzes"
urlpatterns = [
    *assignments.urlpatterns,
    *corrections.urlpatterns,
    *family.urlpatterns,
    *imports.urlpatterns,
    *paper.urlpatterns,
    *reports.urlpatterns,
    *sets.urlpatterns,
]
