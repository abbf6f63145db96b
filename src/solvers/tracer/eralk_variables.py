"""A solver's variables, each in a few words. It runs none of the solver's code, and takes no longer
for a huge value than for a small one."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from types import BuiltinFunctionType, FunctionType, ModuleType

MOST_SCOPES = 12
MOST_VARIABLES = 40
MOST_ELEMENTS = 12
MOST_CHARACTERS = 160
DEEPEST = 3
# Python refuses to write out much larger ones.
MOST_BITS = 400
BRACKETS: dict[type, str] = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
NO_DATA = (type, ModuleType, FunctionType, BuiltinFunctionType, type(list[int]))


def variables_of(scopes: Sequence[Mapping[str, object]]) -> list[list[tuple[str, str]]]:
    """For each scope from the innermost, its names and values. In deep recursion, the scopes in the
    middle are left empty."""
    last = len(scopes) - 1
    return [
        described(scope) if depth < MOST_SCOPES or depth == last else []
        for depth, scope in enumerate(scopes)
    ]


def described(scope: Mapping[str, object]) -> list[tuple[str, str]]:
    imported = vars(sys.modules["eralk"]) if "eralk" in sys.modules else {}
    own = [
        (name, value)
        for name, value in list(scope.items())
        if not isinstance(value, NO_DATA)
        and not name.startswith((".", "__"))
        and (name not in imported or name.startswith("_") or imported[name] is not value)
    ]
    return [(name, cut(briefly(value, 0))) for name, value in own[:MOST_VARIABLES]]


def briefly(value: object, depth: int) -> str:
    kind = type(value)
    if isinstance(value, int) and value.bit_length() > MOST_BITS:
        return f"a number of {value.bit_length()} bits"
    if value is None or kind in (int, bool, float, complex, range):
        return repr(value)
    if isinstance(value, (str, bytes, bytearray)):
        return repr(value[:MOST_CHARACTERS])
    if depth == DEEPEST:
        return "…"
    if isinstance(value, dict):
        pairs = (
            f"{briefly(key, depth + 1)}: {briefly(it, depth + 1)}" for key, it in value.items()
        )
        return "{" + listed(pairs, len(value)) + "}"
    if isinstance(value, (list, tuple, set, frozenset, deque)):
        pair = next(pair for base, pair in BRACKETS.items() if isinstance(value, base))
        if not value and pair == "{}":
            return "set()"
        return pair[0] + listed((briefly(it, depth + 1) for it in value), len(value)) + pair[1]
    fields = {} if isinstance(value, NO_DATA) else getattr(value, "__dict__", {})
    if "_name_" in fields:  # a member of an enumeration
        return f"{kind.__name__}.{fields['_name_']}"
    shown = {name: it for name, it in fields.items() if not name.startswith("_")}
    if not shown or depth > 0:
        return f"<{kind.__name__}>"
    pairs = (f"{name}={briefly(it, depth + 1)}" for name, it in shown.items())
    return f"{kind.__name__}({listed(pairs, len(shown))})"


def listed(parts: Iterable[str], count: int) -> str:
    shown = []
    length = 0
    for part in islice(parts, MOST_ELEMENTS):
        shown.append(part)
        length += len(part)
        if length > MOST_CHARACTERS // 2:
            break
    return ", ".join(shown if len(shown) == count else [*shown, f"… {count} in all"])


def cut(text: str) -> str:
    return text if len(text) <= MOST_CHARACTERS else text[:MOST_CHARACTERS] + "…"
