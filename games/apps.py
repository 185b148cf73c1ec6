from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from classroom import seating as class_news
        from games import seating
        from games.stations import groups

        class_news.pupils_left.connect(seating.release_leavers)
        class_news.pupils_left.connect(groups.drop_leavers)
        class_news.shutting.connect(seating.end_running_lesson)
        class_news.sharing.connect(seating.check_sharing)
