"""Draws many candidates for one op and keeps few."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, cycle, islice, takewhile

from opgold.generators.aim import Aim
from opgold.generators.examples import worked_examples
from opgold.generators.sources import explore, seeded, strategy, varied
from opgold.generators.sweeps import any_aim, data_types, own_aims, sweeps
from opgold.spec.case import TFLITE
from opgold.spec.errors import SpecError
from opgold.spec.expression import Expr, Rejected
from opgold.spec.origin import Origin

from ..faults.catalogue import catches
from ..faults.fault import Fault
from ..judging.compare import compare
from .bias_cases import bias_cases
from .candidate import Candidate, NotAskable
from .coverage import cases_per_pair, cover_points, enough, gaps, is_enough, pairs, thin_pairs
from .drawn import Drawn, aimed, slots_of, try_draw
from .ordinary import ordinary_type
from .survey import Survey

EXPLORED = 150
SEEDED = 300
FURTHER = 1200
"""Draws spent, at most, on cover points and faults that the first ones missed."""
ORDINARY, BRIEF_ORDINARY = 5, 2
"""Ordinary cases of each common type that the op has."""
DEFAULT_SEED = 0
LINE_BYTES = 1500
"""About what a line costs before any tensor data."""


class Selection:
    def __init__(
        self, survey: Survey, stored: Iterable[Candidate], listed: Mapping[str, Sequence[str]], seed: int
    ) -> None:
        """`listed` has the stored `catches` of the cases whose expectation has not changed."""
        self.survey, self.spec, self.seed, self.slots = survey, survey.spec, seed, slots_of(survey.spec.op)
        self.kept = {candidate.id: candidate for candidate in stored}
        self.faults, self.enough = survey.faults, enough(survey.spec)
        self.pool: dict[str, Drawn] = {drawn.id: drawn for drawn in survey.drawn}
        self.caught: dict[tuple[str, str], bool] = {}
        self._trust(listed)
        self._further = self._further_draws()

    def choose(self, scarce: Sequence[str]) -> list[Candidate]:
        self._keep_examples()
        self._keep_aimed()
        self._keep_ordinary()
        if self._wants_more(scarce):
            self._keep_from_the_pool()
        return list(self.kept.values())

    def _trust(self, listed: Mapping[str, Sequence[str]]) -> None:
        """A fault is tried anew on every case if none lists it, or if the smallest that does is wrong to."""
        for fault in self.faults:
            listing = _small_first(self.kept[case] for case, names in listed.items() if fault.name in names)
            if listing and self._catches(fault, listing[0]):
                self.caught |= {(case, fault.name): fault.name in names for case, names in listed.items()}

    def _wants_more(self, scarce: Sequence[str]) -> bool:
        """Whether hundreds of draws could add anything. With the same plan and seed they would be the same again."""
        kept = list(self.kept.values())
        have = {want for candidate in kept for want in self._wants(candidate)}
        origins = {candidate.origin for candidate in kept}
        return bool(
            self.seed != DEFAULT_SEED
            or any(self._wants(drawn).keys() - have for drawn in self.survey.drawn)
            or any(origin not in origins for *_, origin in self._breaks())
            or not all(any(self._catches(fault, candidate) for candidate in kept) for fault in self.faults)
            or gaps(self.spec, kept, scarce)
        )

    def _keep_ordinary(self) -> None:
        have = Counter(ordinary_type(self.spec, c.case) for c in self.kept.values() if c.tier == "core")
        wanted = BRIEF_ORDINARY if self.spec.brief else ORDINARY
        for kind, sample in self.survey.ordinary.items():
            # The smallest of all would say little.
            telling = sorted(sample, key=lambda drawn: (drawn.tier != "core", drawn.data.size < 6))[:ORDINARY]
            for drawn in telling:
                if have[kind] < wanted and drawn.id not in self.kept:
                    self._keep(drawn)
                    have[kind] += 1

    def _keep_from_the_pool(self) -> None:
        self._fill_pool()
        self._keep_greedily()
        self._keep_invalid()
        self._keep_rare()
        self._complete_pairs()
        # A small case that came in for a pair shows that its cover points do not take a large tensor after all.
        self._keep_rare()

    def catches(self, candidate: Candidate) -> tuple[str, ...]:
        return tuple(fault.name for fault in self.faults if self._catches(fault, candidate))

    def _catches(self, fault: Fault, candidate: Candidate) -> bool:
        if (candidate.id, fault.name) not in self.caught:
            self.caught[candidate.id, fault.name] = catches(candidate.judged, candidate.case, fault)
        return self.caught[candidate.id, fault.name]

    def _keep(self, candidate: Candidate) -> None:
        self.kept.setdefault(candidate.id, candidate)
        if candidate.control:
            self._keep(candidate.control)

    def _keep_examples(self) -> None:
        made: dict[str | None, Candidate] = {}
        for worked in sorted(worked_examples(self.spec), key=lambda worked: worked.rule is not None):
            where = f"{self.spec.op}: the {worked.label}"
            try:
                candidate = Candidate(self.spec, worked.case, Origin.parse(worked.label), made.get(worked.control))
            except NotAskable as reason:
                raise SpecError(f"{where} cannot be a golden: {reason}") from None
            if candidate.rule != worked.rule:
                raise SpecError(f"{where} breaks {candidate.rule}, not {worked.rule}")
            if worked.answer and (mismatch := compare(candidate.judged, [t.view() for t in worked.answer], "exact")):
                raise SpecError(f"{where} and the reference disagree: as written, {mismatch.message}")
            made[worked.label] = candidate
            self._keep(candidate)

    def _dialects(self) -> list[str]:
        """Those that may have cases of their own. One that only takes less has none."""
        return [name for name, own in self.spec.dialects.items() if own.types or own.rules or own.attrs or own.compare]

    def _keep_aimed(self) -> None:
        present = {str(candidate.origin) for candidate in self.kept.values()}
        aims = [*own_aims(self.spec), *sweeps(self.spec, self.slots)]
        for dialect in self._dialects():
            if any(try_draw(self.spec, Aim(dialect=dialect), seeded(dialect, attempt)) for attempt in range(40)):
                aims += sweeps(self.spec, self.slots[:1], dialect)
        for aim in aims:
            if aim.label not in present and (drawn := aimed(self.spec, aim, self.seed)):
                self._keep(drawn)
        for drawn in bias_cases(self.spec, self.slots, self.seed, present):
            self._keep(drawn)

    def _fill_pool(self) -> None:
        def add(drawn: Drawn | None) -> None:
            if drawn:
                self.pool.setdefault(drawn.id, drawn)

        spec = self.spec
        explore(strategy(lambda choose: Drawn(spec, Aim(), choose)), add, EXPLORED * spec.depth, self.seed)
        choose = seeded(self.seed, spec.op, "pool")
        for pins in islice(cycle(data_types(spec).values()), SEEDED * spec.depth**2):
            add(try_draw(spec, Aim(pins=pins), choose))
        for dialect in self._dialects():
            for _ in range(SEEDED // 2):
                add(try_draw(spec, Aim(dialect=dialect), choose))

    def _wants(self, candidate: Candidate) -> dict[tuple[str, str], int]:
        """What the case is good for, each with how many cases that takes."""
        if candidate.control:
            return {}
        wants = {("pair", pair): cases_per_pair(self.spec) for pair in pairs(candidate)}
        for name in candidate.covers:
            wants["cover", name] = self.enough
            # A backend may have one type only, and each has its own kernel.
            if self.spec.depth > 1 or candidate.data.kind in ("float32", "int8"):
                wants["cover", f"{name} {candidate.data.kind} {candidate.tier} {candidate.case.dialect}"] = 1
        wants |= {("divergence", name): self.enough for name in candidate.divergences}
        return wants | {(name, repr(candidate.scope.value(label))): 1 for name, label in self.spec.spread.items()}

    def _keep_greedily(self) -> None:
        """Most wants per byte first. Gains only fall, so a stale one is an upper bound."""
        have = Counter(want for candidate in self.kept.values() for want in self._wants(candidate))
        wants = {key: self._wants(drawn) for key, drawn in self.pool.items() if key not in self.kept}

        def rank(key: str) -> tuple[float, str]:
            drawn = self.pool[key]
            gain = sum(have[want] < needed for want, needed in wants[key].items())
            # A case whose data and answer have hardly any distinct values meets a want in name only.
            variety = min(len(set(tensor.view().ravel().tolist()[:64])) for tensor in (drawn.data, drawn.answer[0]))
            return -gain * (1 + min(variety, 6)) / (LINE_BYTES + drawn.weight), key

        queue = sorted(map(rank, wants))
        while queue and queue[0][0] < 0:
            current = rank(heapq.heappop(queue)[1])
            if queue and current > queue[0]:
                heapq.heappush(queue, current)
            elif current[0] < 0:
                self._keep(self.pool[current[1]])
                have.update(wants[current[1]].keys())

    def _keep_rare(self) -> None:
        """Cover points and faults that the cases so far meet too seldom."""
        for name in [*cover_points(self.spec), *self.spec.divergences]:
            self._keep_enough(partial(_has, name))
        for fault in self.faults:
            if not (fault.skips_rule or fault.needs_large_tensor):
                self._keep_enough(partial(self._catches, fault))

    def _keep_enough(self, meets: Callable[[Candidate], bool]) -> None:
        hits = list(islice(filter(meets, _small_first(self.kept.values())), self.enough))
        if len(hits) >= self.enough:
            return
        for candidate in chain(
            _small_first(self.pool.values()), takewhile(lambda _: not is_enough(hits), self._further)
        ):
            if candidate.id not in self.kept and meets(candidate):
                self._keep(candidate)
                hits.append(candidate)
                if len(hits) >= self.enough:
                    return

    def _further_draws(self) -> Iterator[Drawn]:
        choose = seeded(self.seed, self.spec.op, "further")
        dialects = cycle([TFLITE, TFLITE, *self._dialects()])
        aims = cycle([None, None, None, *(Aim(pins=pins) for pins in self.spec.aims.values())])
        for _ in range(FURTHER):
            if drawn := try_draw(self.spec, next(aims) or any_aim(self.slots, choose, next(dialects)), choose):
                self.pool.setdefault(drawn.id, drawn)
                yield drawn

    def _keep_invalid(self) -> None:
        """Each way to break each rule, with constant and with runtime operands, in the types that backends have."""
        kinds = list(data_types(self.spec))
        kinds = kinds if self.spec.depth > 1 else [kind for kind in kinds if kind in (kinds[0], "int8")]
        choose = seeded(self.seed, self.spec.op, "invalid")
        controls = [drawn for drawn in self.pool.values() if drawn.tier == "core" and drawn.answer[0].size]
        # A control that is stored anyway costs nothing.
        controls.sort(
            key=lambda drawn: (
                bool(drawn.case.later_calls),
                bool(self.spec.brief) and drawn.data.kind not in kinds,
                drawn.id not in self.kept,
                drawn.data.size < 2,
                drawn.weight,
            )
        )

        def form(candidate: Candidate) -> str:
            others = [t.constant for t in candidate.case.inputs if t and t is not candidate.data]
            return (
                "mixed" if candidate.data.constant or len({*others}) > 1 else "constant" if any(others) else "runtime"
            )

        for dialect, name, edit, origin in self._breaks():

            def wants(control: Candidate, origin: Origin = origin, name: str = name) -> dict[object, int]:
                wanted: dict[object, int] = {(name,): self.enough, (origin,): 1}
                if control.data.kind in kinds:
                    wanted[name, control.data.kind] = 1
                if control.data.kind == kinds[0] and form(control) != "mixed":
                    wanted[origin, form(control)] = 1
                return wanted | {(origin, other): 1 for other in self.spec.dialects if control.holds_in(other)}

            have = Counter(
                want for c in self.kept.values() if c.control and c.rule == name for want in wants(c.control, c.origin)
            )
            usable = (c for c in controls if c.case.dialect == dialect)
            for control in islice(usable, 250 * self.spec.depth):
                if any(have[want] < needed for want, needed in wants(control).items()):
                    with suppress(Rejected):
                        invalid = control.broken(name, edit, choose, origin)
                        if invalid.id not in self.kept:
                            self._keep(invalid)
                            have.update(wants(control).keys())

    def _breaks(self) -> Iterator[tuple[str, str, dict[str, Expr], Origin]]:
        rules = [(TFLITE, name, rule) for name, rule in self.spec.rules.items()]
        rules += [(dialect, *rule) for dialect, own in self.spec.dialects.items() for rule in own.rules.items()]
        for dialect, name, rule in rules:
            for number, edit in enumerate(rule.breaks, 1):
                yield dialect, name, edit, Origin("breaks", f"{name} {number}")

    def _complete_pairs(self) -> None:
        """Varies a case that has a thin pair until enough have it."""
        choose = seeded(self.seed, self.spec.op, "pairs")
        have = Counter(pair for candidate in self.kept.values() for pair in pairs(candidate))
        for pair in thin_pairs(list(self.kept.values())):
            source = next((drawn for drawn in self.pool.values() if pair in pairs(drawn)), None)
            for attempt in range(30):
                if not source or have[pair] >= cases_per_pair(self.spec):
                    break
                twin = try_draw(self.spec, source.drawing.aim, varied(source.choices, choose, attempt // 4))
                if twin and twin.id not in self.kept and pair in pairs(twin) and all(have[p] for p in pairs(twin)):
                    self._keep(twin)
                    have.update(pairs(twin))


def _has(name: str, candidate: Candidate) -> bool:
    return name in candidate.covers or name in candidate.divergences


def _small_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: (candidate.tier != "core", candidate.weight, candidate.id))
