"""Faults of REAL and IMAG."""

from collections.abc import Callable

from opgold.reference.conversion.complex_parts import imag, real
from opgold.reference.tensor import Tensor

from ...fault import fault


def _register(name: str, kernel: Callable[..., Tensor]) -> None:
    @fault(name, mistake="The two parts are swapped.", fix="The real part comes first.")
    def parts_swapped(x: Tensor, *, out: Tensor) -> Tensor:
        return kernel(x.with_values(complex(z.imag, z.real) for z in x.values), out=out)

    @fault(name, mistake="All real parts are taken to come before the imaginary ones.", fix="The parts alternate.")
    def parts_in_planes(x: Tensor, *, out: Tensor) -> Tensor:
        floats = [part for z in x.values for part in (z.real, z.imag)]
        return kernel(x.with_values(map(complex, floats[: x.size], floats[x.size :])), out=out)

    @fault(name, mistake="The part is picked by multiplying the other by 0, which NaN survives.", fix="Copy it.")
    def other_part_times_zero(x: Tensor, *, out: Tensor) -> Tensor:
        return kernel(x.with_values(complex(z.real + 0 * z.imag, z.imag + 0 * z.real) for z in x.values), out=out)


_register("REAL", real)
_register("IMAG", imag)
