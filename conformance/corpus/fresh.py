"""New cases as `fuzz` draws them, for a device that cannot be asked while they are drawn."""

from collections.abc import Container, Iterator
from contextlib import suppress
from random import Random

from hypothesis import errors

from opgold.generators.sources import explore
from opgold.generators.sweeps import data_types
from opgold.goldens.format import Golden
from opgold.goldens.selection import Selection
from opgold.spec.case import GRAPH, TFLITE
from opgold.spec.expression import Rejected
from opgold.spec.graph_patterns import TYPES
from opgold.spec.loader import load_spec
from opgold.spec.program_ops import load_program_op, program_ops
from opgold.spec.targeting import is_inside

from .candidate import Candidate
from .fuzzing import BATCH, MAX_IDLE_BATCHES, cases, is_selected
from .graph_fuzzing import any_graph
from .graph_recipes import GraphCandidate
from .program_fuzzing import any_program


def fresh_goldens(
    op: str, count: int, seed: int, selection: Selection, dialect: str, known: Container[str]
) -> list[Golden]:
    """So many that are not `known`, and the controls of invalid ones. Fewer where the selection leaves no more."""
    random, chosen, idle = Random(f"{op} {seed}"), dict[str, Candidate | GraphCandidate](), 0
    draw = _graphs if op == GRAPH else _programs if op in program_ops() else _layers
    while len(chosen) < count and idle < MAX_IDLE_BATCHES:
        before = len(chosen)
        for candidate in draw(op, random, selection, dialect):
            if candidate.id not in known:
                chosen[candidate.id] = candidate
            if len(chosen) == count:
                break
        idle = idle + 1 if len(chosen) == before else 0
    needed = {each.id: each for candidate in chosen.values() for each in (candidate, candidate.control) if each}
    return [candidate.golden() for candidate in needed.values()]


def _layers(op: str, random: Random, selection: Selection, dialect: str) -> Iterator[Candidate]:
    spec, target = load_spec(op), selection.target
    dtypes = selection.dtype or (target and target.types) or ()
    if dtypes and not {*data_types(spec, dialect)} & {*dtypes}:
        return
    drawn: list[Candidate] = []
    with suppress(errors.Unsatisfiable):
        explore(cases(spec, dialect, dtypes, selection.tier), drawn.append, BATCH, random.getrandbits(60))
    # Hypothesis begins with its simplest draws.
    random.shuffle(drawn)
    yield from (candidate for candidate in drawn if is_selected(candidate, selection.dtype, selection.tier, target))


def _programs(op: str, random: Random, selection: Selection, dialect: str) -> Iterator[GraphCandidate]:
    types = [kind for kind in load_program_op(op).types if not selection.dtype or kind in selection.dtype]
    for _ in range(BATCH if types and dialect == TFLITE and {*selection.tier} != {"invalid"} else 0):
        with suppress(Rejected):
            candidate = any_program(op, types, random)
            is_in_tier = not selection.tier or candidate.judged.tier in selection.tier
            if is_in_tier and (not selection.target or is_inside(selection.target, candidate.case)):
                yield candidate


def _graphs(op: str, random: Random, selection: Selection, dialect: str) -> Iterator[GraphCandidate]:
    types = [kind for kind in TYPES if kind in (selection.dtype or TYPES)]
    for _ in range(BATCH if types and dialect == TFLITE and "core" in (selection.tier or ["core"]) else 0):
        with suppress(Rejected):
            candidate = any_graph(types, random)
            if not selection.target or is_inside(selection.target, candidate.case):
                yield candidate
