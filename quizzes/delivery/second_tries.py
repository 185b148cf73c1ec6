"""A miss is tried again, with help, before the answer is shown. Only the first answer is graded."""

from random import Random

from groundwork import one_row
from quizzes.curriculum import mistakes
from quizzes.curriculum.question import AnyGenerated, GeneratedQuestion
from quizzes.curriculum.registry import SKILLS, generate
from quizzes.models import Answer, Helped, OpenQuestion, Outcome
from quizzes.models.answers import first_key, second_key
from quizzes.progress.suiting import suited_to
from quizzes.questions.question import Entry, Question

MISSES = (Outcome.WRONG, Outcome.PASSED, Outcome.UNGRADED)
FEW_OPTIONS = 3  # With no more, a second guess would pay.
DRAWS_FOR_ANOTHER = 40


def question_for(asked: OpenQuestion, outcome: Outcome) -> Question | None:
    """What would be asked at the second try. None if there is to be none."""
    if outcome not in MISSES or asked.missed is not None or asked.helped == Helped.TO_THE_END:
        return None
    question = asked.question
    if not _is_easily_guessed(question):
        return question
    return _another_like(question, asked) if isinstance(question, GeneratedQuestion) else None


def offer(asked: OpenQuestion, answer: Answer, question: Question) -> None:
    """Open it where the first was asked, once that is recorded as `answer`."""
    rules = mistakes.matching(answer.question, answer.entry, answer.language)
    retry = OpenQuestion(
        key=second_key(answer.key),
        pupil=asked.pupil,
        assignment_id=asked.assignment_id,
        place=asked.place,
        source=asked.source,
        content=question.to_json(),
        helped=_help_after(asked.helped),
        missed={
            "outcome": answer.outcome,
            "entry": answer.entry,
            "rule": rules[0] if rules else "",
            "is_new": question is not asked.question,
        },
    )
    retry.question = question
    answer.retry, answer.second_try = one_row.insert(retry), {}
    one_row.update(Answer, answer.pk, second_try={})


def close(retry: OpenQuestion, outcome: Outcome, entry: Entry, action_id: int | None) -> Answer:
    """Note it on the first answer. Returns it as `Answer.last_try` does."""
    tried: dict[str, object] = {"outcome": outcome, "entry": list(entry)}
    if retry.missed and retry.missed["is_new"]:
        tried["content"] = retry.content
    key = first_key(retry.key)
    Answer.objects.filter(key=key).update(second_try=tried, action_id=action_id)
    one_row.delete(retry)
    first = Answer(key=key, pupil=retry.pupil, source=retry.source, content=retry.content)
    first.second_try = tried
    return first.last_try()


def _help_after(helped: int) -> int:
    """One step more than at the first try, but the answer itself must be asked for."""
    return helped + 1 if helped < Helped.STEP else helped


def _is_easily_guessed(question: Question) -> bool:
    prompt = question.prompt()
    if prompt.options:
        return len(prompt.options) <= FEW_OPTIONS
    if prompt.control == "keypad" or not isinstance(question, GeneratedQuestion):
        return False
    return len(question.slips()) < FEW_OPTIONS


def _another_like(question: AnyGenerated, asked: OpenQuestion) -> AnyGenerated | None:
    if question.skill not in SKILLS:
        return None
    school_class, rng = asked.pupil.school_class, Random(asked.key)
    language, country = school_class.language, school_class.country
    for _draw in range(DRAWS_FOR_ANOTHER):
        other = generate(question.skill, rng, language=language, country=country)
        if other.form == question.form and other.fingerprint() != question.fingerprint():
            return suited_to(asked.pupil, other)
    return None
