from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from classroom.access import teachers
from classroom.accounts import plain_username
from classroom.invitations import offer_new_password
from classroom.models import User
from groundwork import commands


class Command(commands.Command):
    help = "Print a one-time link with which an adult chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", help="whose password it is")
        self.add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.prepare_database()
        username = plain_username(options["username"])
        account = User.objects.filter(username=username, is_active=True).first()
        if account is None:
            known = ", ".join(
                teachers().filter(is_administrator=True).values_list("username", flat=True)
            )
            hint = (
                f"Administrators: {known}."
                if known
                else f"The school in {settings.DATA_DIR} has no administrator. Is it the right one?"
            )
            raise CommandError(f"Nobody has the username {username!r}. {hint}")
        path = offer_new_password(None, account).path
        url = (settings.PUBLIC_URL or "http://localhost:8000") + path
        if options["json"]:
            self.print_json({"username": username, "path": path, "url": url})
            return
        self.stdout.write(f"With Owlwood running, open this link to choose a new password:\n{url}")
        if not settings.PUBLIC_URL:
            self.stdout.write("If Owlwood runs at another address or port, put that in its place.")
