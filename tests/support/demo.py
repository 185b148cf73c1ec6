"""The demo's class and its term of quizzes, in the test's own database."""

from owlwood.demo.school import invent_class


def demo_pupils(language="en", size=12):
    """With no games, woods or homework. It costs by the pupil."""
    term = invent_class(language, size)
    term.hold_quizzes()
    return list(term.children)
