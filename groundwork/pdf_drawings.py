"""Our inline SVG, rewritten as fpdf2 can draw it."""

from functools import lru_cache
from xml.etree.ElementTree import Element, fromstring, tostring

from groundwork.pdf import printable
from groundwork.pictures import picture_path

_LINK = "link"
_NOT_INHERITED = ("viewBox", "id", "version")


def for_pdf(svg: str) -> bytes:
    """Only for SVG of our own making. fpdf2 fetches no `<image>`, and its text inherits no font."""
    root = fromstring(svg.replace("xlink:href=", f"{_LINK}="))
    for text in root.iter("text"):
        text.attrib = {"text-anchor": "middle", **text.attrib}
        text.attrib |= {"font-family": "Nunito", "font-weight": "bold"}
        text.text = printable(text.text or "")
    for image in list(root.iter("image")):
        _draw_in_place(image)
    for parent in list(root.iterfind(".//clipPath/..")):
        _clip(parent)
    root.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": root.attrib["viewBox"],
        "stroke-linecap": "round",
    }
    return bytes(tostring(root, encoding="utf-8"))


def _clip(parent: Element) -> None:
    """fpdf2 clips no group. Ours hide what has slid below a floor, so that is cut off here."""
    for window in parent.findall("clipPath"):
        floor = float(window[0].attrib["y"]) + float(window[0].attrib["height"])
        for slid in parent.iterfind(f"g[@clip-path='url(#{window.get('id')})']/g"):
            down = float(slid.attrib["transform"].rstrip(")").split()[1])
            for box in slid.iter("rect"):
                box.set("height", f"{max(floor - down - float(box.attrib['y']), 0):g}")
        parent.remove(window)


def _draw_in_place(image: Element) -> None:
    picture = _picture(image.attrib[_LINK].rpartition("/")[2].removesuffix(".svg"))
    scale = float(image.attrib["width"]) / float(picture.attrib["viewBox"].split()[2])
    place = f"translate({image.get('x', 0)} {image.get('y', 0)}) scale({scale:.5f})"
    style = {name: value for name, value in picture.items() if name not in _NOT_INHERITED}
    image.tag, image.attrib = "g", {**style, "transform": place}
    image.extend(picture)


@lru_cache(maxsize=256)
def _picture(name: str) -> Element:
    root = fromstring(picture_path(name).read_bytes())
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib.pop("id", None)
    return root
