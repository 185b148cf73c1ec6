"""`{% reused a b %}…{% endreused %}` is drawn once for these values and the language.

With `{% reused a b for c %}`, only the latest drawing is kept for each `c`.

Django's `{% cache %}` hashes and pickles, which costs as much as drawing a small part does.
"""

from collections.abc import Hashable

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

from groundwork.recent import Recent

MOST_KEPT = 500  # For each use of the tag. Enough for the tables of 500 pupils.

register = template.Library()


class Reused(template.Node):
    def __init__(
        self, values: list[FilterExpression], owner: FilterExpression | None, nodelist: NodeList
    ) -> None:
        self.values, self.owner, self.nodelist = values, owner, nodelist
        self.drawn: Recent[dict[Hashable, str]] = Recent(MOST_KEPT)

    def render(self, context: template.Context) -> str:
        key = (get_language(), *(value.resolve(context) for value in self.values))
        latest = self.drawn.get(self.owner.resolve(context) if self.owner else key, dict)
        if (drawing := latest.get(key)) is None:
            drawing = self.nodelist.render(context)
            latest.clear()
            latest[key] = drawing
        return drawing


@register.tag
def reused(parser: Parser, token: Token) -> Reused:
    words = token.split_contents()[1:]
    has_owner = words[-2:-1] == ["for"]
    owner = parser.compile_filter(words[-1]) if has_owner else None
    values = [parser.compile_filter(each) for each in (words[:-2] if has_owner else words)]
    nodelist = parser.parse(["endreused"])
    parser.delete_first_token()
    return Reused(values, owner, nodelist)
