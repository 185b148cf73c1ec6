"""XML into a tree, with no DTD or entity, and within limits of size and depth."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from django.utils.translation import gettext as _

from groundwork.files.errors import FileError
from groundwork.files.limits import MAX_XML_DEPTH, MAX_XML_ELEMENTS

LINE = "{line}"  # No attribute in a file can have this name.


class XmlReader:
    """Reads the XML parts of one file, which share one allowance of elements.

    Tags lose their prefix. The elements named in `numbered` get their line as attribute `LINE`.
    """

    def __init__(self, numbered: str = "") -> None:
        self._numbered = numbered
        self._allowance = MAX_XML_ELEMENTS

    def parse(self, source: bytes | str) -> Element:
        if isinstance(source, bytes) and source.count(b"<") > 2 * self._allowance:
            raise _too_many_elements()
        builder, parser = TreeBuilder(), expat.ParserCreate()
        depth = 0

        def start(name: str, attributes: dict[str, str]) -> None:
            nonlocal depth
            depth += 1
            self._allowance -= 1
            if self._allowance < 0:
                raise _too_many_elements()
            if depth > MAX_XML_DEPTH:
                message = _("The file’s XML is nested more than %(limit)d deep.")
                raise FileError(message % {"limit": MAX_XML_DEPTH})
            if name == self._numbered:
                attributes[LINE] = str(parser.CurrentLineNumber)
            builder.start(name.rpartition(":")[2], attributes)

        def end(name: str) -> None:
            nonlocal depth
            depth -= 1
            builder.end(name)

        parser.buffer_text = True
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = builder.data
        # Entities can be declared only inside a DTD.
        parser.StartDoctypeDeclHandler = _refuse_dtd
        try:
            parser.Parse(source, True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            message = _("The file’s XML is damaged or incomplete at line %(number)d.")
            raise FileError(message % {"number": parser.CurrentLineNumber}) from error
        return builder.close()


def attribute(element: Element, local_name: str) -> str:
    """A prefixed attribute, whatever prefix the file chose."""
    for name, value in element.attrib.items():
        if name.rpartition(":")[2] == local_name:
            return value
    return ""


def _refuse_dtd(*declaration: object) -> None:
    raise FileError(_("The file has a DTD or entities (<!DOCTYPE …>), which are not accepted."))


def _too_many_elements() -> FileError:
    message = _("The file has more than %(limit)d XML elements. Split it into smaller files.")
    return FileError(message % {"limit": MAX_XML_ELEMENTS})
