"""Finds the translation keys that source code asks for, wherever it holds them."""

import ast
import re
from pathlib import Path

TAKE_A_KEY = {
    **dict.fromkeys(("text", "UserError", "VisionError", "NoDisplay"), ""),
    **dict.fromkeys(("Message", "say"), "foresight."),
    "Refusal": "foresight.refusal.",
}
"""What is called with a key as its first argument, and the prefix that it adds."""
FILE_NAME = re.compile(r"\.(json|jsonl|toml|lock|log|npz|png|txt)$")


def unknown_keys(sources, known):
    """`sources` maps file names to code. Answers with the keys that `known` lacks, and their places."""
    trees = {name: ast.parse(code) for name, code in sources.items()}
    helpers = {name: list(_helpers(tree)) for name, tree in trees.items()}
    areas = tuple({f"{key.partition('.')[0]}." for key in known})
    modules = [".".join(Path(name).with_suffix("").parts) for name in sources]
    keys, names = "\n".join(known), "\n".join([*known, *modules])
    found = set()
    for name, tree in trees.items():
        imported = {
            alias.name for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) for alias in node.names
        }
        in_reach = helpers[name] + [each for some in helpers.values() for each in some if each[0] in imported]
        asked = list(_asked(tree, in_reach))
        followed = {node for call, _ in asked for node in getattr(call, "args", [call])}
        held = [(node, pattern) for node, pattern in _held(tree, areas) if node not in followed]
        for wanted, among in ((asked, keys), (held, names)):
            for node, pattern in wanted:
                if not re.search(f"^{pattern}$", among, re.MULTILINE):
                    found.add(f"{name}:{node.lineno} {pattern}")
    return sorted(found)


def _patterns(node, values=None):
    """Each string that an expression can give. A part that is only known at run time matches anything."""
    match node:
        case ast.Constant(str(words)):
            return [re.escape(words)]
        case ast.IfExp(_, one, other):
            return _patterns(one, values) + _patterns(other, values)
        case ast.FormattedValue(value):
            return _patterns(value, values)
        case ast.Name(name) if values and name in values:
            return _patterns(values[name])
        case ast.JoinedStr(parts):
            starts = [""]
            for part in parts:
                starts = [start + end for start in starts for end in _patterns(part, values)]
            return starts
    return [".+"]


def _calls(tree):
    """Each call by its plain name, or as a method of `self`."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name)):
                yield name, node


def _key_arguments(tree):
    for name, call in _calls(tree):
        if name in TAKE_A_KEY and call.args and isinstance(call.func, ast.Name):
            yield re.escape(TAKE_A_KEY[name]), call.args[0]


def _helpers(tree):
    """The functions that build a key from their parameters, as `worded` does."""
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            parameters = [
                each.arg for each in function.args.posonlyargs + function.args.args if each.arg != "self"
            ]
            for prefix, key in _key_arguments(function):
                if any(isinstance(node, ast.Name) and node.id in parameters for node in ast.walk(key)):
                    yield function.name, parameters, prefix, key


def _asked(tree, helpers):
    for prefix, key in _key_arguments(tree):
        yield from ((key, prefix + pattern) for pattern in _patterns(key))
    for name, call in _calls(tree):
        for helper, parameters, prefix, key in helpers:
            if helper == name:
                values = dict(zip(parameters, call.args, strict=False)) | {
                    k.arg: k.value for k in call.keywords
                }
                yield from ((call, prefix + pattern) for pattern in _patterns(key, values))


def _held(tree, areas):
    """A string that looks like a key must be one, or a group of them, whatever variable or table holds it."""
    parts = {part for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in ast.walk(tree):
        first = node.values[0] if isinstance(node, ast.JoinedStr) and node.values else node
        if node in parts or not isinstance(first, ast.Constant) or not isinstance(first.value, str):
            continue
        if (
            first.value.startswith(areas)
            and re.fullmatch(r"[\w.]+", first.value)
            and not FILE_NAME.search(first.value)
        ):
            yield from ((node, pattern.removesuffix(r"\.") + r"(\..+)?") for pattern in _patterns(node))
