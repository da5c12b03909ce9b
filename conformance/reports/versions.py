"""What exactly a run checked, for its statement."""

import hashlib
import platform
from collections.abc import Iterable
from importlib.metadata import packages_distributions, version
from pathlib import Path

from ..backends.registry import resolve

_ON_LITERT = ("delegate", "litert_gpu")


def versions_of(backend_name: str | None, files: Iterable[Path]) -> dict[str, str]:
    """A file has no version but its hash. Of a device, which has no name, only opgold's is known."""
    versions = {}
    if backend_name:
        backend = resolve(backend_name)
        module = backend.argument.partition(":")[0].partition(".")[0] if backend.adapter == "function" else None
        package = "ai_edge_litert" if backend.adapter in _ON_LITERT else backend.package or module
        for path in files:
            with path.open("rb") as file:
                versions[path.name] = f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}"
        if package and not (module and versions):
            versions |= {name: version(name) for name in packages_distributions().get(package, ())}
        versions[platform.system()] = platform.machine()
    return versions | {"opgold": version("opgold")}
