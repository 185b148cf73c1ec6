"""A school report's sentences, written out for each language. None needs a gender, or a name in
any case but the nominative."""

from quizzes.assessment.phrases import en, pl, sl

PHRASES = {"en": en.PHRASES, "pl": pl.PHRASES, "sl": sl.PHRASES}
