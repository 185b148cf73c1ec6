"""Lists the public names in the product's source, as `test_names.py` reads them."""

import ast

from scripts.translations import FOLDERS
from tests.support.servers import CHECKOUT

NOT_OFFERED = {"migrations", "released"}


def public_names():
    paths = sorted(path for folder in FOLDERS for path in (CHECKOUT / folder).rglob("*.py"))
    modules = {}
    for path in paths:
        parts = path.relative_to(CHECKOUT).with_suffix("").parts
        if NOT_OFFERED.isdisjoint(parts):
            names = _names_in(ast.parse(path.read_text(encoding="utf-8")).body)
            modules[".".join(parts).removesuffix(".__init__")] = " ".join(dict.fromkeys(names))
    return modules


def _names_in(body, owner=""):
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [each.id for each in targets if isinstance(each, ast.Name)]
            yield from (owner + name for name in names if not name.startswith("_"))
        elif getattr(node, "name", "_").startswith("_"):
            continue
        elif not isinstance(node, ast.ClassDef):
            yield owner + node.name + _parameters(node, is_method=bool(owner))
        elif not owner:
            yield node.name
            yield from _names_in(node.body, f"{node.name}.")


def _parameters(function, *, is_method):
    """None for what a decorator may have made into something else."""
    if is_method and function.decorator_list:
        return ""
    given = function.args
    names = [each.arg for each in (*given.posonlyargs, *given.args, *given.kwonlyargs)]
    return f"({','.join(names[is_method:])})"
