"""What went wrong in a solver, in words that a beginner can use."""

from __future__ import annotations

import builtins
import os
import re

# The first pattern to match "Name: message" gives the advice. \1 is what its brackets matched.
ADVICE = [
    (r"TabError", "This line is indented with tabs, and others with spaces. Use spaces only."),
    (
        r"IndentationError: expected",
        "The line before ends with a colon, so this one must start further right.",
    ),
    (
        r"IndentationError",
        "This line does not line up. Lines that belong together start equally far right.",
    ),
    (r"SyntaxError: expected ':'", "This line needs a colon at its end."),
    (r"SyntaxError: .*'=='", "To compare two things, write ==. A single = stores a value."),
    (r"SyntaxError: '(.)' was never closed", r"The bracket \1 on this line is never closed."),
    (r"SyntaxError: (unmatched|closing)", "A bracket here closes nothing that was opened."),
    (r"SyntaxError: (unterminated|EOL)", "A text on this line lacks its closing quote."),
    (
        r"SyntaxError: invalid character",
        "This line has a sign that Python does not know, such as a curly quote. Type it afresh.",
    ),
    (r"SyntaxError", "Python cannot read this line. Look at its brackets, colons and quotes."),
    (
        r"UnboundLocalError: .*?'(\w+)'",
        r"This function uses \1 before giving it a value. "
        r"To change a variable from outside, start the function with: global \1",
    ),
    (
        r"TypeError: (?:\w+\.)?(\w+)\(\) takes 0 positional",
        r"\1() takes nothing between its brackets. To do it several times, use a loop.",
    ),
    (
        r"TypeError: (?:\w+\.)?(\w+)\(\) (?:takes|missing|got)",
        r"\1() is given too many or too few values between its brackets.",
    ),
    (
        r"TypeError: .*'function'",
        "A function is used here without being called. Put () after its name.",
    ),
    (
        r"TypeError: .*not callable",
        "What stands before these brackets is no function. Has a variable taken its name?",
    ),
    (
        r"TypeError: 'int' object is not iterable",
        "A loop cannot go through a number. To repeat 3 times, write: for i in range(3):",
    ),
    (
        r"(TypeError|AttributeError): .*'NoneType'",
        "A value here is None. That is what a function gives when it has no return.",
    ),
    (r"TypeError", "This line mixes values that do not go together, such as a number and a text."),
    (r"AttributeError: .*attribute '(\w+)'", r"What stands before .\1 has nothing of that name."),
    (r"IndexError: pop", "This line takes something from a list that is empty."),
    (r"IndexError", "This line asks for a place that the list does not have. Places count from 0."),
    (r"KeyError: (.*)", r"There is nothing under \1 here. Ask first whether it is there, with in."),
    (r"ZeroDivisionError", "This line divides by zero."),
    (r"RecursionError", "A function keeps calling itself. It needs a case in which it stops."),
    (r"ModuleNotFoundError: .*'(.*)'", r"There is no module \1 here. Is it spelled right?"),
    (r"EOFError", "The maze has been read to its end, so input() has nothing more to give."),
    (r"MemoryError", "The solver has used up the memory. Does a list keep growing?"),
    (r"AssertionError", "What this line asserts is not true."),
    (r"SystemExit: (.*)", r"The solver gave up here: \1"),
]
LONGEST_MESSAGE = 500


def explain(error: BaseException, names: list[str]) -> dict[str, str]:
    """`names` are those that the solver knew at that moment."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    technical = f"{type(error).__name__}: {message}".removesuffix(": ")[:LONGEST_MESSAGE]
    return {"technical": technical, "advice": advice_on(technical, names)}


def advice_on(technical: str, names: list[str]) -> str:
    if unknown := re.match(r"NameError: name '(\w+)'", technical):
        return advice_on_name(unknown[1], names)
    for pattern, advice in ADVICE:
        if found := re.match(pattern, technical):
            return found.expand(advice)
    return "Python could not go on from this line."


def advice_on_name(name: str, names: list[str]) -> str:
    from difflib import get_close_matches

    functions = robots_functions()
    if name in functions:
        return f"To use {name}(), start the solver with: from eralk import *"
    known = {it.lower(): it for it in [*vars(builtins), "True", "False", *names, *functions]}
    for close in get_close_matches(name.lower(), known, 1, 0.7):
        brackets = "()" if close in functions else ""
        return f"Python does not know {name}. Did you mean {known[close]}{brackets}?"
    return f"Python does not know {name}. A variable needs a value before it is used."


def robots_functions() -> list[str]:
    """Importing the module would read the maze, so this reads its text."""
    with open(os.path.join(os.path.dirname(__file__), "eralk.py"), encoding="utf-8") as module:
        return re.findall(r"^def ([a-z]\w*)", module.read(), re.MULTILINE)


def forgotten_brackets(source: str) -> list[tuple[int, str]]:
    """The lines on which a function stands uncalled, which Python takes without complaint."""
    functions = "|".join([*robots_functions(), *re.findall(r"^def (\w+)", source, re.MULTILINE)])
    # Most solvers have no such word, and are spared the parsing.
    if not re.search(rf"\b({functions})\b(?!\s*\()", source):
        return []
    import ast

    nodes = list(ast.walk(ast.parse(source)))
    variables = {it.id for it in nodes if isinstance(it, ast.Name) and type(it.ctx) is ast.Store}
    variables |= {it.arg for it in nodes if isinstance(it, ast.arg)}
    suspects: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.Expr):
            suspects.append(node.value)
        elif isinstance(node, (ast.If, ast.While, ast.IfExp)):
            suspects.append(node.test)
        elif isinstance(node, ast.UnaryOp):
            suspects.append(node.operand)
        elif isinstance(node, ast.BoolOp):
            suspects += node.values
        elif isinstance(node, ast.Compare):
            suspects.append(node.left)
    return sorted(
        (it.lineno, f"{it.id} does nothing without its brackets. Write {it.id}()")
        for it in suspects
        if isinstance(it, ast.Name) and re.fullmatch(functions, it.id) and it.id not in variables
    )
