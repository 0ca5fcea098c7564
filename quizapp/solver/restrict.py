"""Compile a question file's code: refuse what is not allowed, and make its numbers exact."""

import ast
from collections.abc import Iterable
from difflib import get_close_matches
from fractions import Fraction
from functools import lru_cache
from types import CodeType, SimpleNamespace
from typing import Any, NamedTuple

from quizapp.core.values import tidy
from quizapp.solver import exact
from quizapp.solver.helpers import ATTRIBUTES, MODULES
from quizapp.solver.wire import FILENAME, Source

_STATEMENTS = (
    *(ast.FunctionDef, ast.Return, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Expr),
    *(ast.For, ast.While, ast.If, ast.Break, ast.Continue, ast.Pass, ast.Global, ast.Nonlocal),
    *(ast.Assert, ast.Raise, ast.Try, ast.Import, ast.ImportFrom),
)
_EXPRESSIONS = (
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.NamedExpr, ast.Lambda, ast.Call),
    *(ast.Dict, ast.Set, ast.List, ast.Tuple, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp),
    *(ast.Constant, ast.JoinedStr, ast.FormattedValue, ast.Attribute, ast.Subscript, ast.Slice, ast.Starred),
    *(ast.Name, ast.Yield, ast.YieldFrom),
)
_PARTS = (
    *(ast.Module, ast.Expression, ast.expr_context, ast.boolop, ast.operator, ast.unaryop, ast.cmpop),
    *(ast.comprehension, ast.ExceptHandler, ast.arguments, ast.arg, ast.keyword, ast.alias),
)
_OPERATIONS: dict[type[ast.operator], str] = {ast.Div: "__divide", ast.Pow: "__power"}

# What compiled code calls. A file cannot name these, since no name of its own may start with two underscores.
RUNTIME: dict[str, Any] = {
    "__divide": exact.divide,
    "__power": exact.power,
    "__as_fraction": exact.as_fraction,
    "__for_f_string": exact.for_f_string,
    "__import__": lambda name, *_: SimpleNamespace(**MODULES[name]),
}


class Refused(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class Compiled(NamedTuple):
    code: CodeType
    constants: dict[str, int | Fraction]
    bound: frozenset[str]
    used: dict[str, int]


def did_you_mean(name: str, names: Iterable[str]) -> str:
    nearest = get_close_matches(name, list(names), n=1)
    return f"; did you mean `{nearest[0]}`?" if nearest else ""


def _objection(node: ast.AST) -> str | None:
    if not isinstance(node, (*_STATEMENTS, *_EXPRESSIONS, *_PARTS)):
        return f"`{type(node).__name__.lower().removesuffix('def')}` is not allowed here: use functions and plain data"
    for field in ("id", "name", "arg", "asname"):
        if (name := getattr(node, field, None) or "").startswith("__"):
            return f"`{name}` is not allowed: no name may start with two underscores"
    if isinstance(node, ast.Attribute):
        if node.attr not in ATTRIBUTES:
            return f"`.{node.attr}` is not allowed" + did_you_mean(node.attr, ATTRIBUTES)
        if not isinstance(node.ctx, ast.Load):
            return "attributes cannot be changed: use a variable or a dict"
    if isinstance(node, ast.Import | ast.ImportFrom):
        modules = [node.module or "."] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
        for module in modules:
            if module not in MODULES:
                return f"importing `{module}` is not allowed; the modules are {', '.join(MODULES)}"
    if isinstance(node, ast.ImportFrom):
        offered = MODULES[node.module or ""]
        for alias in node.names:
            if alias.name not in (*offered, "*"):
                return f"`{node.module}.{alias.name}` is not available" + did_you_mean(alias.name, offered)
    # Such a generator can run code whenever it is collected, outside any time limit.
    if isinstance(node, ast.Try) and any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in ast.walk(node)):
        return "`yield` is not allowed inside `try`"
    if isinstance(node, ast.Constant) and isinstance(node.value, complex | bytes):
        return "complex numbers and bytes are not allowed"
    return None


def _call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


class _MakeExact(ast.NodeTransformer):
    def __init__(self, text: str) -> None:
        self._lines = text.encode().split(b"\n")
        self.constants: dict[str, int | Fraction] = {}

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, float):
            return node
        try:
            typed = self._lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()
            number = Fraction(typed if float(typed) == node.value else repr(node.value))
        except (ValueError, IndexError):
            # Python 3.11 misplaces what is inside an f-string.
            number = Fraction(repr(node.value))
        self.constants[f"__{number}"] = tidy(number)
        return ast.copy_location(ast.Name(f"__{number}", ast.Load()), node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        operation = _OPERATIONS.get(type(node.op))
        return ast.copy_location(_call(operation, node.left, node.right), node) if operation else node

    def visit_FormattedValue(self, node: ast.FormattedValue) -> ast.expr:
        self.generic_visit(node)
        node.value = _call("__for_f_string", node.value, ast.Constant(node.format_spec is not None))
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        operation = _OPERATIONS.get(type(node.op))
        if operation and isinstance(node.target, ast.Name):
            result = _call(operation, ast.Name(node.target.id, ast.Load()), node.value)
            return ast.copy_location(ast.Assign([node.target], result), node)
        if operation:
            node.value = _call("__as_fraction", node.value)
        return node


@lru_cache(maxsize=512)
def compiled(source: Source, mode: str) -> Compiled:
    """`mode` is "exec" for a block or "eval" for an expression, which may run over several lines."""
    text = f"({source.text}\n)" if mode == "eval" else source.text
    try:
        tree = ast.parse(text, FILENAME, mode)
        bound: set[str] = set()
        used: dict[str, int] = {}
        for node in ast.walk(tree):
            line = source.line + getattr(node, "lineno", 1) - 1
            if objection := _objection(node):
                raise Refused(objection, line)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                used[node.id] = min(line, used.get(node.id, line))
            else:
                bound.update(getattr(node, field, None) or "" for field in ("id", "name", "asname"))
                bound.update([node.arg] if isinstance(node, ast.arg) else [])
        making_exact = _MakeExact(text)
        tree = ast.fix_missing_locations(making_exact.visit(tree))
    except SyntaxError as error:
        line = source.line + min(error.lineno or 1, source.text.count("\n") + 1) - 1
        where = f" in `{source.text[:60]}`" if mode == "eval" else ""
        raise Refused(f"this is not valid Python: {error.msg}{where}", line) from None
    except (RecursionError, MemoryError):
        raise Refused("the code is nested too deeply", source.line) from None
    try:
        code = compile(ast.increment_lineno(tree, source.line - 1), FILENAME, mode)
    except SyntaxError as error:
        raise Refused(f"this is not valid Python: {error.msg}", error.lineno or source.line) from None
    return Compiled(code, making_exact.constants, frozenset(bound), used)
