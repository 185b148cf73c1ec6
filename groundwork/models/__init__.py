from groundwork.models.jobs import Job, Routine

__all__ = ["Job", "Routine"]
