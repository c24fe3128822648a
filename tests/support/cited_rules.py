"""Finds the rule ids that tests cite, counting only the tests that assert something."""

import ast
import re

RULE_ID = r"(?<![A-Za-z])(TK|TX|XE|TT|VT|AS|SC|JP|SU|NE|IE)[-_](E?\d+[a-z]?)(?![0-9a-z])"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def ids(text):
    return {f"{game}-{number}" for game, number in re.findall(RULE_ID, text)}


def called(function):
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return {getattr(each, "attr", None) or getattr(each, "id", None) for each in calls}


def asserts_directly(function):
    return "raises" in called(function) or any(
        isinstance(node, ast.Assert) and not isinstance(node.test, ast.Constant)
        for node in ast.walk(function)
    )


def asserting(functions):
    """The names of the functions that assert, or call a function that does."""
    names = {function.name for function in functions if asserts_directly(function)}
    while more := {each.name for each in functions if called(each) & names} - names:
        names |= more
    return names


def cited(sources):
    """The ids in the name, decorators or body of each test that asserts."""
    functions = {
        node: source.split("\n")
        for source in sources
        for node in ast.walk(ast.parse(source))
        if isinstance(node, FUNCTIONS)
    }
    helpers = asserting([each for each in functions if not each.name.startswith("test_")])
    found = set()
    for test, lines in functions.items():
        if test.name.startswith("test_") and (asserts_directly(test) or called(test) & helpers):
            first = min(each.lineno for each in (test, *test.decorator_list))
            found |= ids("\n".join(lines[first - 1 : test.end_lineno]))
    return found
