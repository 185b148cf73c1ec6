"""Class lists as teachers have them. Reading touches no database and raises `FileError`."""

from classroom.rosters.listing import Listed, Roster
from classroom.rosters.reading import read_file, read_pasted

__all__ = ["Listed", "Roster", "read_file", "read_pasted"]
