"""`--backend-option sanitize=…`: what a library built with AddressSanitizer or UBSan needs of its process."""

import os
import re
import subprocess
from collections.abc import Mapping
from pathlib import Path

from opgold.spec.errors import InputError, suggestion

_RUNTIMES = {"address": "asan", "undefined": "ubsan"}
# Python frees little on its way out, and a report's legend would push its summary out of the log.
_OPTIONS = {
    "ASAN_OPTIONS": "detect_leaks=0:print_legend=0:allocator_may_return_null=1:quarantine_size_mb=32",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1:print_summary=1:report_error_type=1",
}


def environment(library: str, options: Mapping[str, str]) -> dict[str, str]:
    """For the worker, on top of the caller's own. The caller's sanitizer options come last, and so win."""
    if unknown := options.keys() - {"sanitize"}:
        raise InputError(f"a lib: backend has no option {min(unknown)!r}; its one option is sanitize")
    if not options:
        return {}
    wanted = [name.strip() for name in options["sanitize"].split(",")]
    for name in wanted:
        if name not in _RUNTIMES:
            raise InputError(f"sanitize takes address, undefined or both, not {name!r}{suggestion(name, _RUNTIMES)}")
    linked = _linked(library)
    found = {name: [path for path in linked if short in Path(path).name] for name, short in _RUNTIMES.items()}
    # Clang's runtime for addresses has the other in it.
    found["undefined"] += [path for path in found["address"] if "clang_rt" in path]
    for name in wanted:
        if not found[name]:
            raise InputError(
                f"{library} is not linked with that sanitizer's runtime: compile and link it with -fsanitize={name},"
                " and under Clang with -shared-libsan too"
            )
    own = dict(_OPTIONS)
    if found["address"]:
        # It must be loaded first, and it looks for C++'s exceptions only as it starts.
        own["LD_PRELOAD"] = ":".join([*found["address"], *(path for path in linked if "c++" in Path(path).name)])
    return {name: ":".join(filter(None, [value, os.environ.get(name)])) for name, value in own.items()}


def _linked(library: str) -> list[str]:
    if not Path(library).is_file():
        raise InputError(f"there is no file {library!r}")
    try:
        listed = subprocess.run(["ldd", Path(library).absolute()], capture_output=True, text=True).stdout
    except FileNotFoundError:
        raise InputError("sanitize needs Linux's ldd, to find the sanitizer's runtime") from None
    return re.findall(r"=> (/.*) \(0x", listed)
