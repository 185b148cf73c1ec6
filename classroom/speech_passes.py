"""Sign-in pages speak before anybody is signed in. A pass lets the server say one text."""

from django.utils.crypto import constant_time_compare, salted_hmac


def pass_for(text: str) -> str:
    return salted_hmac("speech", " ".join(text.split()), algorithm="sha256").hexdigest()[:20]


def has_pass(text: str, passes: str) -> bool:
    """`passes` are all of one page's, with dots between them."""
    wanted = pass_for(text)
    return any(constant_time_compare(wanted, offered) for offered in passes.split("."))
