"""What `celery --app owlwood worker` and `celery --app owlwood beat` load."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "owlwood.settings")
django.setup()

from groundwork.jobs.broker import app  # noqa: E402

__all__ = ["app"]
