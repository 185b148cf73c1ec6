from django.urls import path

from quizzes.views import paper

PAPER = "paper/<int:assignment_id>/"

urlpatterns = [
    path("classes/<int:class_id>/paper/new/", paper.new_paper, name="new_paper"),
    path(PAPER, paper.paper_page, name="paper"),
    path(PAPER + "print/", paper.print_paper, name="print_paper"),
    path(PAPER + "sheets.pdf", paper.paper_pdf, name="paper_pdf"),
    path(PAPER + "results/<int:pupil_id>/", paper.mark_sheet, name="mark_sheet"),
    path(PAPER + "delete/", paper.delete_paper, name="delete_paper"),
]
