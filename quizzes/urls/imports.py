from django.urls import path

from quizzes.views import imports

urlpatterns = [
    path("sets/import/", imports.import_questions, name="import_questions"),
    path("sets/import/<uuid:import_id>/", imports.review_import, name="review_import"),
    path("sets/<int:set_id>/export/", imports.export_set, name="export_set"),
]
