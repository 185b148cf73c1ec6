from datetime import timedelta

from groundwork.jobs import task
from quizzes.progress import upkeep


@task("quizzes.update_ratings", every=timedelta(minutes=1))
def update_ratings() -> None:
    upkeep.catch_up()
