def whole_number(text: str | None) -> int | None:
    """A form's id or counter. Anything else, or a number too big for a database, is None."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) <= 18 else None
