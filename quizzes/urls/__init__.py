from quizzes.urls import assignments, family, imports, reports, sets

app_name = "quizzes"
urlpatterns = [
    *assignments.urlpatterns,
    *family.urlpatterns,
    *imports.urlpatterns,
    *reports.urlpatterns,
    *sets.urlpatterns,
]
