"""Django's `{% translate %}`, except that fixed words are looked up once for each language."""

from django import template
from django.template.base import Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

register = template.Library()


class FixedWords(template.Node):
    def __init__(self, node: template.Node) -> None:
        self.node = node
        self.known: dict[tuple[str, bool], str] = {}

    def render(self, context: template.Context) -> str:
        key = (get_language(), context.autoescape)
        if key not in self.known:
            self.known[key] = self.node.render(context)
        return self.known[key]


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    node, (_tag, words, *more) = do_translate(parser, token), token.split_contents()
    is_fixed = not more and words[0] in "\"'" and words[-1] == words[0] and "|" not in words
    return FixedWords(node) if is_fixed else node
