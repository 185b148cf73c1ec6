"""The whole class on the projector: warm-ups, a mistake to mend, and games in teams."""
