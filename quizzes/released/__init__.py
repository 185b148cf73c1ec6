"""Where version 0.1.0's modules and names are today. Nothing in Owlwood uses the old ones."""

from groundwork.forwarding import Forwarding

C = "quizzes.curriculum"
STRANDS, FIGURES = f"{C}.strands", f"{C}.figures"
CONTROLS = "quizzes.questions.controls"
SHIMS = "quizzes.released.curriculum"

MOVED = {
    "quizzes.question": "quizzes.questions.question",
    "quizzes.authored": "quizzes.questions.authored",
    "quizzes.marking": "quizzes.questions.marking",
    "quizzes.validation": "quizzes.questions.validation",
    "quizzes.entries": "quizzes.questions.entries",
    "quizzes.sets": "quizzes.authoring.sets",
    "quizzes.worksheets": "quizzes.authoring.worksheets",
    "quizzes.uploads": "quizzes.authoring.uploads",
    "quizzes.stored": "quizzes.models.stored",
    "quizzes.asking": "quizzes.delivery.asking",
    "quizzes.answering": "quizzes.delivery.answering",
    "quizzes.assigning": "quizzes.delivery.assigning",
    "quizzes.corrections": "quizzes.delivery.corrections",
    "quizzes.practising": "quizzes.delivery.practising",
    "quizzes.results": "quizzes.delivery.results",
    "quizzes.taking": "quizzes.delivery.taking",
    "quizzes.progress.outlook": "quizzes.progress.skill_chances",
    "quizzes.progress.returns": "quizzes.progress.missed_items",
    "quizzes.progress.opening": "quizzes.progress.unlocking",
    "quizzes.progress.shared": "quizzes.progress.shared_ratings",
    f"{C}.story_types": f"{STRANDS}.stories.story_types",
    f"{C}.why.drawing": f"{FIGURES}.drawing",
}
SCATTERED = {
    f"{C}.faulty_rules": [SHIMS, f"{C}.question"],
    f"{C}.faulty_sums": [f"{STRANDS}.sums.faulty_sums", f"{STRANDS}.times.faulty_products"],
    f"{C}.generate": [
        SHIMS,
        f"{C}.cards",
        f"{C}.registry",
        f"{STRANDS}.place_value.numerals",
        f"{STRANDS}.calendar.questions",
    ],
    f"{C}.generated": [SHIMS],
    **{
        f"{C}.languages.{code}_stories": [
            f"{STRANDS}.stories.{code}",
            f"{C}.languages.{code}_nouns",
        ]
        for code in ("en", "pl", "sl")
    },
    f"{C}.mistake_words": [f"{C}.registry", f"{C}.strand"],
    f"{C}.mistakes": [f"{C}.registry", f"{C}.strand"],
    f"{C}.operands": [SHIMS],
    f"{C}.prompts": [SHIMS],
    f"{C}.skill_words": [SHIMS],
    f"{C}.skills": [SHIMS, f"{C}.registry", f"{C}.strand", f"{STRANDS}.times.skills"],
    f"{C}.topics": [f"{C}.registry", f"{C}.strand"],
    f"{C}.why": [SHIMS, f"{FIGURES}.drawing"],
    f"{C}.why.bars": [SHIMS, f"{FIGURES}.bars"],
    f"{C}.why.cycles": [SHIMS],
    f"{C}.why.groups": [f"{FIGURES}.groups", f"{STRANDS}.times.questions"],
    f"{C}.why.numbers": [SHIMS, f"{STRANDS}.place_value.numerals"],
    "games.screen": [f"{CONTROLS}.options"],
    "owlwood.demo.school": ["owlwood.demo.places"],
    "quizzes.access": ["quizzes.authoring.sets"],
    "quizzes.delivery.assigning": ["quizzes.delivery.follow_up"],
    "quizzes.family.printing": ["quizzes.family.page_parts"],
    "quizzes.forms.skills": ["quizzes.authoring.sets"],
    "quizzes.authoring.uploads": ["quizzes.questions.pictures"],
    "quizzes.questions.entries": [f"{CONTROLS}.keypad", f"{CONTROLS}.slots"],
    "quizzes.progress.evidence": [SHIMS],
    "quizzes.templatetags.question_widget": [
        "quizzes.released.widget",
        f"{CONTROLS}.options",
        f"{CONTROLS}.slots",
    ],
}
RENAMED = {
    "quizzes.delivery.answering:Reply": "quizzes.delivery.answering:Sent",
    "quizzes.delivery.taking:Sitting": "quizzes.delivery.taking:QuizOnTablet",
    "quizzes.family.standing:Standing": "quizzes.family.standing:ChildOutline",
    "quizzes.progress.model:Standing": "quizzes.progress.model:Footing",
    "quizzes.progress.skill_chances:CALENDAR_WEIGHT": f"{STRANDS}.calendar.skills:TELLS_OF_LEVEL",
}
ATTRIBUTES = {
    "quizzes.questions.authored:AuthoredQuestion": "quizzes.released.authored:AuthoredThen",
    f"{C}.languages.grammar:Language": f"{SHIMS}:LanguageThen",
    f"{C}.question:GeneratedQuestion": f"{SHIMS}:QuestionThen",
    f"{C}.strand:Skill": f"{SHIMS}:SkillThen",
}

FORWARDING = Forwarding(MOVED, SCATTERED, RENAMED, ATTRIBUTES)
