"""The head teacher's view. It names no pupil or teacher, and gives results only by school year."""

SMALLEST_GROUP = 5  # A figure for fewer pupils could be traced to one of them.
