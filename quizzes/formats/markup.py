"""Marked-up wording into plain text and the pictures that it shows. No address is ever fetched."""

import base64
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from urllib.parse import unquote

from django.utils.translation import gettext as _

from groundwork.files.text import tidy

# `auto` is text in which the author may have used some HTML, so `List<int>` is not a tag.
Style = Literal["html", "auto", "plain"]

# Our own export wraps wording in this when its line breaks and spaces must come back as they were.
EXACT_START, EXACT_END = '<span class="owlwood" style="white-space: pre-wrap">', "</span>"
EMBEDDED = "@@PLUGINFILE@@/"

_BLOCKS = (
    "address|article|aside|blockquote|br|caption|center|dd|details|div|dl|dt|figcaption|figure"
    "|footer|h[1-6]|header|hr|li|ol|p|pre|section|summary|table|tbody|td|tfoot|th|thead|tr|ul"
)
_MEDIA = "audio|embed|iframe|object|svg|video"
_INLINE = (
    "a|abbr|b|big|cite|code|del|em|font|i|img|ins|kbd|mark|o:p|q|s|samp|small|source|span|strike"
    "|strong|sub|sup|tt|u|var"
)
_IS_BLOCK = re.compile(_BLOCKS).fullmatch
_IS_MEDIA = re.compile(_MEDIA).fullmatch
# No pattern reads past the next `<`, so that the work grows only with the length of the text.
_ATTRIBUTES = (
    r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++)|\s++controls)*+[\s/]*+"""
)
KNOWN_TAG = re.compile(
    rf"</?(?=[^<>]*+>)({_BLOCKS}|{_MEDIA}|{_INLINE})\b({_ATTRIBUTES})>", re.IGNORECASE
)
_ANY_TAG = re.compile(r"""<[/!?]?([a-zA-Z][\w:-]*+)((?:"[^"<]*+"|'[^'<]*+'|[^<>])*+)>""")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b[^<>]*+>.*?(?:</\1>|\Z)", re.I | re.S)
_ONLY_SCRIPTS = re.compile(r"<(script|style)\b[^<>]*+>[^<]*+</\1>|<!--[^<]*?-->", re.IGNORECASE)
_SOURCE = re.compile(r"""\ssrc\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S++))""", re.IGNORECASE)
_MARKDOWN_PICTURE = re.compile(r"!\[[^\[\]]*+\]\(([^()\s]++)[^()]*+\)")
_ENTITY = re.compile(r"&(?:#[0-9]{1,8}|#[xX][0-9a-fA-F]{1,8}|[a-zA-Z][a-zA-Z0-9]{1,30});")
_LOOSE_ENTITY = re.compile(rf"{_ENTITY.pattern}|&(?:nbsp|amp|lt|gt|quot)\b")
_RAISED_DIGIT = re.compile(r"[0-9]<su[pb]>[-0-9]", re.IGNORECASE)
_EXACT = re.compile(rf"{re.escape(EXACT_START)}([^<]*+){EXACT_END}")


@dataclass(frozen=True)
class Wording:
    text: str = ""
    pictures: tuple[bytes | None, ...] = ()  # None is a picture that the file only points to.
    losses: tuple[str, ...] = ()  # What else plain text cannot show, for the teacher.

    def __bool__(self) -> bool:
        return bool(self.text or self.pictures)


def read_wording(source: str, style: Style, files: Mapping[str, bytes] | None = None) -> Wording:
    """`files` are the pictures that came with the wording, by name."""
    if style == "plain" or not any(sign in source for sign in ("<", "&", "![")):
        return Wording(tidy(source))
    addresses: list[str] = []
    losses = []

    def replace_tag(tag: re.Match[str]) -> str:
        name = tag[1].lower()
        if name == "img" and (found := _SOURCE.search(tag[2])):
            addresses.append(found[1] or found[2] or found[3] or "")
        elif _IS_MEDIA(name):
            losses.append(_("A sound, a film or a drawing was left out."))
        return " " if _IS_BLOCK(name) else ""

    def replace_markdown(picture: re.Match[str]) -> str:
        addresses.append(picture[1])
        return ""

    if style == "html":
        bare = _ANY_TAG.sub(replace_tag, _UNSEEN.sub("", source))
    else:
        bare = KNOWN_TAG.sub(replace_tag, _ONLY_SCRIPTS.sub("", source))
        bare = _MARKDOWN_PICTURE.sub(replace_markdown, bare)
        if not addresses and not losses and KNOWN_TAG.fullmatch(source.strip()):
            bare = source  # A lone tag is what the question is about.
    if _RAISED_DIGIT.search(source):
        losses.append(_("Raised or lowered digits became ordinary ones. Check the numbers."))
    exact = _EXACT.match(source)
    text = _decode(exact[1]) if exact else tidy(_decode(bare))
    pictures = tuple(_picture(address, files or {}) for address in dict.fromkeys(addresses))
    return Wording(text, pictures, tuple(dict.fromkeys(losses)))


def decode_base64(encoded: str) -> bytes:
    """Damaged data gives bytes that are no picture, which is reported like any other."""
    try:
        return base64.b64decode(encoded.strip() + "==")
    except ValueError:
        return b""


def _decode(text: str) -> str:
    return _LOOSE_ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


def _picture(address: str, files: Mapping[str, bytes]) -> bytes | None:
    if address.startswith("data:"):
        return decode_base64(unquote(address.partition(",")[2]))
    name = _decode(address).partition("?")[0].rpartition("/")[2]
    return files.get(unquote(name), files.get(name))
