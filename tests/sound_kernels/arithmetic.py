"""The choices that a correct kernel is free to make."""

from dataclasses import dataclass

import numpy as np

_PAIRWISE_LEAF = 4


@dataclass(frozen=True)
class Arithmetic:
    stored: type = np.float32
    """What float32 inputs and outputs are rounded to."""
    working: type = np.float32
    accumulator: type = np.float32
    pairwise: bool = False
    """Otherwise one term after another."""
    reciprocals: bool = False
    """Multiplies by a rounded reciprocal where the definition divides, and an average does so before it sums."""
    flushes: bool = False
    """A subnormal reciprocal or result becomes zero."""
    distributes: bool = False
    """Multiplies before it subtracts: softmax(x · beta), and x · scale − zero point · scale."""
    counts_from_least_code: bool = False
    """Distributes over codes and a zero point that start at 0."""
    winograd_points: tuple[float, ...] = ()

    def flushed(self, values):
        return np.where(np.abs(values) < np.finfo(self.working).tiny, values * 0, values) if self.flushes else values

    def divide(self, dividend, divisor):
        divisor = np.asarray(divisor).astype(dividend.dtype)
        return dividend * self.flushed(1 / divisor) if self.reciprocals else dividend / divisor

    def total(self, terms):
        """Along the last axis, which it keeps."""
        terms = terms.astype(self.accumulator)
        if not terms.shape[-1]:
            return np.zeros((*terms.shape[:-1], 1), self.accumulator)
        if not self.pairwise:
            return np.add.accumulate(terms, axis=-1)[..., -1:]
        while (count := terms.shape[-1]) > 1:
            terms = np.concatenate([terms[..., 1::2] + terms[..., : count - 1 : 2], terms[..., count & ~1 :]], axis=-1)
        return terms

    def average(self, terms, count):
        if self.reciprocals:
            return self.total(terms * (1 / np.asarray(count, np.float64)).astype(self.working))
        return (self.total(terms) / np.asarray(count, np.float64)).astype(self.accumulator)

    def matmul(self, left, right):
        left, right = left.astype(self.accumulator, copy=False), right.astype(self.accumulator, copy=False)
        depth = left.shape[-1]
        if self.accumulator is np.float64 or not depth or (self.pairwise and depth <= _PAIRWISE_LEAF):
            return left @ right
        if self.pairwise:
            front, back = slice(depth // 2), slice(depth // 2, None)
            return self.matmul(left[..., front], right[..., front, :]) + self.matmul(
                left[..., back], right[..., back, :]
            )
        sums = left[..., :1] * right[..., :1, :]
        for index in range(1, depth):
            sums += left[..., index, None] * right[..., None, index, :]
        return sums
