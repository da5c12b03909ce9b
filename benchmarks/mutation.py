"""Mutates the reference's source, with the goldens as the only test. Usage: python benchmarks/mutation.py [OP ...]

Every function that the ops' goldens reach is mutated in each place where a rule below applies, one place at a time.
A mutant is killed when a golden fails on it under the exact profile, or when it raises or hangs.
"""

import ast
import copy
import inspect
import os
import resource
import signal
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import FrameType, FunctionType

from opgold import reference
from opgold.conformance.judging.compare import compare
from opgold.conformance.semantics.reference_bridge import reference_kernel, run_pure_reference
from opgold.goldens.format import Golden
from opgold.goldens.reader import GoldenSet

FIRST_FIVE = ["TOPK_V2", "HASHTABLE_LOOKUP", "SPLIT", "SPLIT_V", "GATHER"]
SECONDS_PER_CASE = 5
OPERATORS = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.Div: [ast.Mult], ast.FloorDiv: [ast.Mult, ast.Mod],
    ast.Mod: [ast.FloorDiv], ast.LShift: [ast.RShift], ast.RShift: [ast.LShift], ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd], ast.Lt: [ast.LtE, ast.GtE], ast.LtE: [ast.Lt, ast.Gt], ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt], ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.In: [ast.NotIn], ast.NotIn: [ast.In],
    ast.And: [ast.Or], ast.Or: [ast.And],
}  # fmt: skip
NAMES = {"min": "max", "max": "min", "any": "all", "all": "any"}


def changes(node: ast.AST) -> Iterator[tuple[str, object]]:
    """Each way to mutate the node: a field and its new value."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (("op", other()) for other in OPERATORS.get(type(node.op), []))
    elif isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            yield from (
                ("ops", [*node.ops[:at], other(), *node.ops[at + 1 :]]) for other in OPERATORS.get(type(operator), [])
            )
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        yield from (
            ("value", v)
            for v in ([not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1])
        )
    elif isinstance(node, ast.Name) and node.id in NAMES:
        yield "id", NAMES[node.id]
    elif isinstance(node, ast.If | ast.IfExp):
        yield from (("test", ast.Constant(value)) for value in (True, False))
    elif isinstance(node, ast.Slice):
        yield from ((bound, None) for bound in ("lower", "upper", "step") if getattr(node, bound))
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield "op", ast.UAdd()


def mutants(function: FunctionType) -> Iterator[tuple[str, ast.FunctionDef]]:
    lines, start = inspect.getsourcelines(function)
    (definition,) = ast.increment_lineno(ast.parse("".join(lines)), start - 1).body
    definition.decorator_list = []

    def body(tree: ast.FunctionDef) -> list[ast.AST]:
        return [node for statement in tree.body for node in ast.walk(statement)]

    for position, node in enumerate(body(definition)):
        for field, value in changes(node):
            mutant = copy.deepcopy(definition)
            changed = body(mutant)[position]
            setattr(changed, field, value)
            before, after = (ast.unparse(n).partition("\n")[0] for n in (node, changed))
            yield f"{function.__module__}:{node.lineno}: {before}  →  {after}", ast.fix_missing_locations(mutant)


def reached(goldens: list[Golden]) -> dict[FunctionType, list[Golden]]:
    """Each function of the reference's modules, with the goldens that call it, smallest first."""
    root, callers = str(Path(reference.__file__).parent), {}

    def trace(frame: FrameType, event: str, argument: object) -> None:
        code = frame.f_code
        if code.co_filename.startswith(root) and not code.co_filename.endswith("registry.py"):
            function = inspect.unwrap(frame.f_globals.get(code.co_name, trace))
            if getattr(function, "__code__", None) is code:
                callers.setdefault(function, {})[golden.id] = golden

    for golden in goldens:
        reference_kernel(golden.op)
        sys.settrace(trace)
        run_pure_reference(golden.case())
        sys.settrace(None)
    return {function: list(own.values()) for function, own in callers.items()}


def fate(function: FunctionType, mutant: ast.FunctionDef, goldens: list[Golden]) -> str:
    if child := os.fork():
        return {0: "survived", 1: "wrong"}.get(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), "raised or hung")
    try:
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))
        module = compile(ast.Module([mutant], []), "<mutant>", "exec")
        function.__code__ = next(c for c in module.co_consts if getattr(c, "co_name", "") == mutant.name)
        for name, loaded in list(sys.modules.items()):
            for cached in vars(loaded).values() if name.startswith("opgold.reference") else ():
                getattr(cached, "cache_clear", lambda: None)()
        for golden in goldens:
            signal.alarm(SECONDS_PER_CASE)
            if compare(golden, [tensor.view() for tensor in run_pure_reference(golden.case())], "exact"):
                os._exit(1)
        os._exit(0)
    finally:
        os._exit(2)


def main(ops: list[str]) -> None:
    entries = sorted((e for op in ops for e in GoldenSet().entries(op) if not e.invalid), key=lambda e: e.length)
    fates = Counter()
    for function, goldens in reached([entry.load() for entry in entries]).items():
        for description, mutant in mutants(function):
            fates[result := fate(function, mutant, goldens)] += 1
            if result == "survived":
                print(f"survived: {description}", flush=True)
    print(f"{fates.total() - fates['survived']} of {fates.total()} mutants killed: {dict(fates)}")


if __name__ == "__main__":
    main([op.upper() for op in sys.argv[1:]] or FIRST_FIVE)
