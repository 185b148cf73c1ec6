"""A small school with one of everything that a route can name, and a browser for each role."""

from dataclasses import dataclass
from random import Random

from django.test import Client, override_settings
from django.urls import get_resolver, reverse

from classroom import codes, invitations, notes
from classroom.cards import card_path
from classroom.models import AuditEntry, Guardianship, User
from games.stations import groups
from games.whole_class import driving
from quizzes.authoring.sets import create_set
from quizzes.authoring.uploads import store_picture
from quizzes.delivery import accepting, asking
from quizzes.delivery.assigning import give_quiz
from quizzes.models import Assignment, PendingImport, Source, Subscription
from quizzes.paper.sheets import give_sheets
from quizzes.questions.authored import AuthoredQuestion, Part
from tests.support.assessments import make_term, write
from tests.support.cast import make_class, make_pupil, signed_in, tablet_of
from tests.support.homes import PUBLIC_URL, handed_over
from tests.support.playing import start_lesson
from tests.support.questions import picture_file
from tests.support.simulated import give

PIA, PAT, PIAS_FAMILY_NAME = "Piazolla", "Patroclus", "Quillfeather"
NOTE_ON_PIA = "Sits best near the window."


@dataclass
class SmallSchool:
    arguments: dict  # By the name that routes give them; all point at Pia and what is hers.
    by_route: dict  # Arguments that mean something else in one route.
    browsers: dict  # By role.


def routes(patterns=None, namespace="", arguments=()):
    """Each route's name, the names of its arguments, and its view."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        own = (*arguments, *entry.pattern.regex.groupindex)
        if hasattr(entry, "url_patterns"):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from routes(entry.url_patterns, inner, own)
        else:
            yield f"{namespace}{entry.name}", own, entry.callback


def path_of(school, route, names, **changed):
    values = school.arguments | school.by_route.get(route, {}) | changed
    return reverse(route, kwargs={name: values[name] for name in names})


def adult(name, **fields):
    return User.objects.create(username=name.lower(), name=name, **fields)


def parent_of(pupil, name):
    parent = adult(name)
    Guardianship.objects.create(parent=parent, pupil=pupil)
    return parent


def after_signing_out(client, path):
    """The browser as it would be if it had kept its cookies."""
    kept = Client()
    kept.cookies.load({name: cookie.value for name, cookie in client.cookies.items()})
    client.post(path)
    return kept


def small_school():
    tess = adult("Tess", is_teacher=True)
    olga = adult("Olga", is_teacher=True, is_head_teacher=True)
    ada = adult("Ada", is_teacher=True, is_administrator=True)
    school_class = make_class(tess, "1A", country="england")
    pia = make_pupil(school_class, PIA, "cat-face", family_name=PIAS_FAMILY_NAME)
    pat = make_pupil(school_class, PAT, "dog-face")
    otto = make_pupil(make_class(olga, "2B"), "Otto", "frog-face")
    paul = parent_of(pia, "Paul")

    picture = store_picture(picture_file())
    question = AuthoredQuestion("text", "What is this?", (Part("a leaf"),), picture=picture)
    question_set = create_set(tess, "Trees", [question])
    quiz = Assignment(school_class=school_class, kind="quiz", title="Trees", created_by=tess)
    give_quiz(quiz, [pia], [question])
    answer = give(pia, question, ["a twig"], assignment=quiz, source=Source.QUIZ)
    accepting.accept(tess, give(pia, question, ["leaf"], assignment=quiz, source=Source.QUIZ))
    term = make_term(school_class)
    assessment = write(tess, term, pia, f"{PIA} knows her trees.", shared=True)
    with override_settings(PUBLIC_URL=PUBLIC_URL):
        phone = handed_over(paul, pia)
    note = notes.add_note(tess, pia, NOTE_ON_PIA)
    AuditEntry.objects.all().delete()  # The log, which names pupils on purpose, has its own tests.
    asking.ask(pia, question, place="picture", source=Source.PRACTICE, assignment=None)
    paper = Assignment(school_class=school_class, kind="paper", title="Sums", length=2)
    give_sheets(paper, [pia], Random(0))
    lesson = start_lesson(tess, [[[pia]], [[pat]]])
    code = codes.current_code(school_class)
    groups.move_pupils(school_class, {pia.pk: 0})

    signed_out_pupil = after_signing_out(tablet_of(pia), "/play/leave/")
    browsers = {
        "visitor": Client(),
        "signed-out pupil": signed_out_pupil,
        "signed-out teacher": after_signing_out(signed_in(tess), "/sign-out/"),
        "pupil": tablet_of(pia, code=code),
        "pupil at home": phone,
        "classmate": tablet_of(pat, code=code),
        "other pupil": tablet_of(otto),
        "parent": signed_in(paul),
        "classmate's parent": signed_in(parent_of(pat, "Petra")),
        "teacher": signed_in(tess),
        "other teacher": signed_in(olga),
        "administrator": signed_in(ada),
    }
    arguments = {
        "class_id": school_class.pk,
        "pupil_id": pia.pk,
        "parent_id": paul.pk,
        "teacher_id": tess.pk,
        "invitation_id": invitations.invite_teacher(ada, "Nina").pk,
        "set_id": question_set.pk,
        "question_id": question_set.questions.get().pk,
        "import_id": PendingImport.objects.create(owner=tess, content=b"Owls hoot.{T}").pk,
        "kind": "text",
        "assignment_id": quiz.pk,
        "note_id": note.pk,
        "answer_id": answer.pk,
        "correction_id": school_class.corrections.get().pk,
        "group_id": groups.groups_of(school_class).get().pk,
        "lesson_id": lesson.pk,
        "table_id": lesson.tables.get(seats__pupil=pia).pk,
        "activity_id": driving.start(tess, school_class, driving.Plan(["add-10"])).pk,
        "term_id": term.pk,
        "assessment_id": assessment.pk,
        "slug": "owl",
        "name": picture,
    }
    tokens = {
        "classroom:pick_pupil": code.token,
        "classroom:confirm_pupil": code.token,
        "classroom:card": card_path(pia).split("/")[2],
        "classroom:invitation": invitations.invite_parent(tess, pia).token,
        "quizzes:unsubscribe": Subscription.objects.create(parent=paul).token,
        "waiting": "gone",
    }
    by_route = {route: {"token": token} for route, token in tokens.items()} | {
        "quizzes:lesson_report": {"assignment_id": lesson.pk},
        "groundwork:picture": {"name": "owl"},
        "static_file": {"name": "owlwood/css/base.css"},
    }
    for route in ("paper", "paper_pdf", "print_paper", "mark_sheet", "delete_paper"):
        by_route[f"quizzes:{route}"] = {"assignment_id": paper.pk}
    return SmallSchool(arguments, by_route, browsers)
