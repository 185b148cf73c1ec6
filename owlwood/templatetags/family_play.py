from typing import Any

from django import template

from classroom.models import Pupil
from games.family_games import games_under_way
from games.registry import GAMES

register = template.Library()


@register.inclusion_tag("owlwood/_play_with.html", takes_context=True)
def play_with(context: template.RequestContext, child: Pupil) -> dict[str, Any]:
    """What a parent can start from their page, which lies below the games and cannot name them."""
    under_way = games_under_way(child.guardianships.filter(parent=context.request.user.pk))
    return {"child": child, "games": [(game, slug in under_way) for slug, game in GAMES.items()]}
