from datetime import timedelta

from groundwork.jobs import task
from owlwood.privacy import retention


@task("owlwood.apply_retention", every=timedelta(days=1))
def apply_retention() -> None:
    retention.apply_retention()
