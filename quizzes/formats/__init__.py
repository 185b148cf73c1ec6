"""Question files made for other tools. Reading writes nothing, and raises `FileError`."""

from quizzes.formats.reading import Reading, read_file, read_pasted

__all__ = ["Reading", "read_file", "read_pasted"]
