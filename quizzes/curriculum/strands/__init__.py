"""A folder for each strand. Its `skills` module holds its `STRAND`, and `hints` its help."""

from dataclasses import replace
from importlib import import_module

from quizzes.curriculum.strand import Strand


def load_strand(folder: str) -> Strand:
    strand: Strand = import_module(f"{__name__}.{folder}.skills").STRAND
    return replace(strand, mistake_hints=import_module(f"{__name__}.{folder}.hints").MISTAKES)
