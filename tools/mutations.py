"""The small faults that tools/mutate.py plants, and how one is put into a running program."""

import __future__

import ast
import copy
import gc
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType
from typing import TypeAlias

Node: TypeAlias = ast.stmt | ast.expr
Function: TypeAlias = ast.FunctionDef | ast.AsyncFunctionDef

_COMPARISONS: dict[type[ast.cmpop], tuple[type[ast.cmpop], ...]] = {
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
}
_ARITHMETIC: dict[type[ast.operator], type[ast.operator]] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.FloorDiv,
    ast.FloorDiv: ast.Mult,
    ast.LShift: ast.RShift,
    ast.BitOr: ast.BitAnd,
    ast.BitAnd: ast.BitOr,
}
_OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_PROBE = "_mutation_probe"


@dataclass(eq=False)
class Mutant:
    source: "Source"
    function: str
    node: Node
    replacement: Node
    name: str
    """It has no line number, so it outlasts edits elsewhere in the file."""

    def __str__(self) -> str:
        return f"{self.source.path.as_posix()}:{self.node.lineno}: {self.name.partition(' ')[2]}"


def _unevaluated(node: ast.expr, value: object) -> ast.expr:
    """The old code stays as dead code, because a live function's free variables cannot change."""
    return ast.IfExp(ast.Constant(True), ast.Constant(value), node)  # type: ignore[arg-type]


def _altered(node: Node, **fields: object) -> Node:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _rewritten(node: ast.AST) -> Iterator[Node]:
    match node:
        case ast.Compare(ops=[first, *others]):
            yield from (_altered(node, ops=[other(), *others]) for other in _COMPARISONS[type(first)])
        case ast.BoolOp(op=op):
            yield _altered(node, op=ast.Or() if isinstance(op, ast.And) else ast.And())
        case ast.BinOp(op=op) | ast.AugAssign(op=op) if type(op) in _ARITHMETIC:
            yield _altered(node, op=_ARITHMETIC[type(op)]())
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield ast.Constant(value + 1)
        case ast.Name(id=name, ctx=ast.Load()) if name in _OPPOSITES:
            yield ast.Name(_OPPOSITES[name], ast.Load())
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()


def _changes(node: ast.AST) -> Iterator[tuple[Node, Node, str]]:
    """Each node to replace, its replacement, and how to say so."""
    if isinstance(node, Node):
        yield from ((node, other, _brief(other)) for other in _rewritten(node))
    match node:
        case ast.BoolOp(op=op, values=operands):
            neutral = isinstance(op, ast.And)
            yield from ((operand, _unevaluated(operand, neutral), str(neutral)) for operand in operands)
        case ast.If(test=test) | ast.IfExp(test=test) | ast.comprehension(ifs=[test]):
            if not isinstance(test, ast.Compare | ast.UnaryOp):  # Those are negated above.
                yield test, ast.UnaryOp(ast.Not(), test), "its opposite"
        case ast.Return(value=ast.expr() as value) if not isinstance(value, ast.Constant):
            yield value, _unevaluated(value, None), "None"
        case ast.stmt() if _has_effect(node):
            yield node, ast.If(ast.Constant(False), [node], []), "nothing"


def _has_effect(statement: ast.stmt) -> bool:
    """Whether it does more than name a local value, whose loss would only raise a NameError."""
    match statement:
        case ast.Expr(value=value):
            return not isinstance(value, ast.Constant)
        case ast.Assign(targets=targets):
            return any(isinstance(part, ast.Attribute | ast.Subscript) for each in targets for part in ast.walk(each))
    return isinstance(statement, ast.AugAssign | ast.Delete | ast.Raise)


def _brief(node: ast.AST) -> str:
    text = ast.unparse(node)
    return text if len(text) <= 100 else f"{text[:97]}..."


def _running_code(node: ast.AST) -> Iterator[ast.AST]:
    """Everything below a node but annotations and signatures."""
    for field, held in ast.iter_fields(node):
        for child in held if isinstance(held, list) else [held]:
            is_signature = field in ("annotation", "returns", "decorator_list") or isinstance(child, ast.arguments)
            if isinstance(child, ast.AST) and not is_signature:
                yield child
                yield from _running_code(child)


def _functions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, Function]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, Function):
            yield prefix + node.name, node


class _Replacing(ast.NodeTransformer):
    def __init__(self, replace: Callable[[ast.AST], object]) -> None:
        self.replace = replace

    def visit(self, node: ast.AST) -> object:
        return self.replace(self.generic_visit(node))


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)


class Source:
    """A module that has been imported. Its functions' code is swapped in memory; the file is never written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._filename = str(path.resolve())
        self._tree = ast.parse(path.read_text(encoding="utf-8"))
        self.mutants = list(self._mutants())
        self._live = self._find_live()

    def _find_live(self) -> list[FunctionType]:
        return [it for it in gc.get_objects() if type(it) is FunctionType and it.__code__.co_filename == self._filename]

    def _mutants(self) -> Iterator[Mutant]:
        seen: Counter[str] = Counter()
        for name, function in _functions(self._tree.body):
            for node, replacement, wording in (change for part in _running_code(function) for change in _changes(part)):
                title = f"{self.path.as_posix()} {name}: {_brief(node)}  ->  {wording}"
                seen[title] += 1
                yield Mutant(self, name, node, replacement, title if seen[title] == 1 else f"{title} ({seen[title]})")

    def plant(self, mutant: Mutant) -> None:
        """There is no way back, so call it in a forked process."""
        top = next(top for top in reversed(self._tree.body) if top.lineno <= mutant.node.lineno)
        _Replacing(lambda node: mutant.replacement if node is mutant.node else node).visit(top)
        self._install([top])

    def probe(self, report: Callable[[Node, object], object]) -> None:
        """Pass each mutable node, whenever it runs, to `report` with its value, which `report` must return."""
        copies: dict[int, object] = {}
        tree = copy.deepcopy(self._tree, copies)
        nodes = list(dict.fromkeys(mutant.node for mutant in self.mutants))
        numbers = {copies[id(node)]: number for number, node in enumerate(nodes)}

        def probed(node: ast.AST) -> object:
            if node not in numbers:
                return node
            value = node if isinstance(node, ast.expr) else ast.Constant(True)
            call = ast.Call(ast.Name(_PROBE, ast.Load()), [ast.Constant(numbers[node]), value], [])
            return call if value is node else [ast.Expr(call), node]

        _Replacing(probed).visit(tree)
        for function in self._live:
            function.__globals__[_PROBE] = lambda number, value: report(nodes[number], value)
        self._install(tree.body)

    def restore(self) -> None:
        """Take the probes out, and forget what the module's caches have learnt from the sound code."""
        self._live = self._find_live()  # Cards that were loaded meanwhile hold new closures.
        self._install(self._tree.body)
        for function in self._live:
            for value in function.__globals__.values():
                if hasattr(value, "cache_clear") and value.__module__ == function.__module__:
                    value.cache_clear()

    def _install(self, body: list[ast.stmt]) -> None:
        module = ast.fix_missing_locations(ast.Module(body, []))
        compiled = compile(module, self._filename, "exec", __future__.annotations.compiler_flag)
        codes = {(code.co_qualname, code.co_firstlineno): code for code in _codes(compiled)}
        for function in self._live:
            code = function.__code__
            function.__code__ = codes.get((code.co_qualname, code.co_firstlineno), code)
