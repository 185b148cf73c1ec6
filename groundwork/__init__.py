"""What every app stands on, and what knows nothing of pupils: clock, pictures, files, jobs."""
