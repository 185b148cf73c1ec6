"""`{% reused a b %}…{% endreused %}` is drawn once for these values and the language.

Django's `{% cache %}` hashes and pickles, which costs as much as drawing a small part does.
"""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils.translation import get_language

from groundwork.recent import Recent

MOST_KEPT = 400  # For each use of the tag. Enough for the tables of 500 pupils.

register = template.Library()


class Reused(template.Node):
    def __init__(self, values: list[FilterExpression], nodelist: NodeList) -> None:
        self.values, self.nodelist = values, nodelist
        self.drawn: Recent[str] = Recent(MOST_KEPT)

    def render(self, context: template.Context) -> str:
        key = (get_language(), *(value.resolve(context) for value in self.values))
        return self.drawn.get(key, lambda: self.nodelist.render(context))


@register.tag
def reused(parser: Parser, token: Token) -> Reused:
    values = [parser.compile_filter(each) for each in token.split_contents()[1:]]
    nodelist = parser.parse(["endreused"])
    parser.delete_first_token()
    return Reused(values, nodelist)
