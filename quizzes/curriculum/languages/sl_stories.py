from quizzes.curriculum.languages.grammar import Noun

NOUNS: dict[str, Noun] = {}
STORIES: dict[str, tuple[str, ...]] = {}
