"""A folder for each strand. Its `skills` module holds its `STRAND`, `hints` its help, and `family`
its mistakes as parents read of them."""

from dataclasses import replace
from importlib import import_module

from quizzes.curriculum.strand import Strand


def load_strand(folder: str) -> Strand:
    skills, hints, family = (
        import_module(f"{__name__}.{folder}.{name}") for name in ("skills", "hints", "family")
    )
    strand: Strand = skills.STRAND
    return replace(strand, mistake_hints=hints.MISTAKES, for_families=family.MISTAKES)
