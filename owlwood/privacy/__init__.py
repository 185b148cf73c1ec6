"""A pupil's data across all the apps: handing it over, erasing it, and not keeping it too long."""
