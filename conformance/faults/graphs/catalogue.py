"""Every fault between layers, and where it can occur."""

from . import aliasing, binding, constants, fusing, rewriting  # noqa: F401  # Importing them registers their faults.
from .faulty import REGISTERED

GRAPH_FAULTS = sorted((fault for fault, _ in REGISTERED), key=lambda fault: fault.name)
HABITATS = {fault.name: habitat for fault, habitat in REGISTERED}
