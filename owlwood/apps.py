from contextlib import suppress

from django.apps import AppConfig

from owlwood import catalogues


class OwlwoodConfig(AppConfig):
    name = "owlwood"

    def ready(self) -> None:
        # An installed package may be read-only; its catalogues were compiled when it was built.
        with suppress(OSError):
            catalogues.compile_stale()
