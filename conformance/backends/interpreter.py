"""The TFLite interpreter, from LiteRT or TensorFlow, with one of its kernel sets or a delegate."""

import importlib
import math
import re
import warnings
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from opgold.spec.backend import Loaded
from opgold.spec.case import Case
from opgold.spec.errors import Refused
from opgold.spec.tensor import Array

from ..judging.outcome import FailedAfterClaiming
from .registry import Loader, Run, model_of

_RESOLVERS = {"optimized": "BUILTIN_WITHOUT_DEFAULT_DELEGATES", "reference": "BUILTIN_REF", "xnnpack": "BUILTIN"}
_FAILED_NODE = re.compile(r"Node number (\d+) \(.*?\) failed to prepare")


def start(argument: str, options: Mapping[str, str]) -> Run:
    module_name, kernels = argument.split()
    module = importlib.import_module(module_name)
    resolver = module.OpResolverType[_RESOLVERS[kernels]]
    warnings.filterwarnings("ignore", module=module.Interpreter.__module__)

    def load(model: bytes) -> Any:
        return module.Interpreter(model_content=model, experimental_op_resolver_type=resolver)

    return Loader(lambda case: interpret(case, load, delegated=kernels == "xnnpack"))


def interpret(case: Case, load: Callable[[bytes], Any], *, delegated: bool) -> Loaded:
    """`delegated` refuses a case of which any node was left to the CPU."""
    model, shapes = model_of(case), [tensor.shape for tensor in case.inputs if tensor and not tensor.constant]

    def declined(error: Exception, *, claimed: bool = False) -> Exception:
        message = " ".join(str(error).split())
        failed = delegated and (claimed or _blames_delegate(message, model))
        return FailedAfterClaiming(message) if failed else Refused(message)

    try:
        interpreter = load(model)
        interpreter.allocate_tensors()
    except (ValueError, RuntimeError) as error:
        raise declined(error) from None
    if delegated and (left := _left_to_cpu(interpreter)):
        raise Refused(f"the delegate left {', '.join(left)} to the CPU")
    # The public accessors build a dict of every detail of every tensor, which costs more than most kernels.
    inputs, outputs = interpreter._interpreter.InputIndices(), interpreter._interpreter.OutputIndices()

    def call(feeds: list[Array]) -> list[Array]:
        try:
            if shapes != [feed.shape for feed in feeds]:
                shapes[:] = [feed.shape for feed in feeds]
                for index, shape in zip(inputs, shapes):
                    interpreter.resize_tensor_input(index, shape)
                interpreter.allocate_tensors()
            for index, feed in zip(inputs, feeds):
                _feed(interpreter, index, feed)
        except (ValueError, RuntimeError) as error:
            raise declined(error) from None
        try:
            interpreter.invoke()
        except (ValueError, RuntimeError) as error:
            raise declined(error, claimed=True) from None
        return [_output(interpreter, index, tensor.dtype) for index, tensor in zip(outputs, case.outputs)]

    return call


def _feed(interpreter: Any, index: int, feed: Array) -> None:
    if feed.dtype == object and feed.ndim == 0:
        # For a scalar string the binding copies the array's own bytes, which here would be a pointer.
        interpreter.set_tensor(index, np.ndarray((), f"S{len(feed.item())}", feed.item()))
    elif feed.size or feed.dtype == object:
        interpreter.set_tensor(index, feed)


def _blames_delegate(message: str, model: bytes) -> bool:
    """A delegate's nodes are numbered after the model's own. Of nested graphs, the main one reports last."""
    if not (failed := _FAILED_NODE.findall(message)):
        return False
    from ai_edge_litert.schema_py_generated import Model

    return bool(int(failed[-1]) >= Model.GetRootAs(model).Subgraphs(0).OperatorsLength())


def _output(interpreter: Any, index: int, dtype: Any) -> Array:
    try:
        return np.asarray(interpreter.get_tensor(index))
    except ValueError:
        # The binding raises for an empty tensor that was sized at run time. That is no refusal.
        shape = interpreter._interpreter.TensorSize(index, 0)
        if math.prod(shape):
            raise
        return np.empty(shape, dtype)


def _left_to_cpu(interpreter: Any) -> list[str]:
    """Replaced nodes stay listed, so each delegate node is traced back from its outputs to its inputs."""
    native = interpreter._interpreter
    nodes = [(native.NodeName(n), {*native.NodeInputs(n)}, {*native.NodeOutputs(n)}) for n in range(native.NumNodes())]
    left = [node for node in nodes if node[0] != "DELEGATE"]
    for _, boundary, produced in (node for node in nodes if node[0] == "DELEGATE"):
        for node in left[::-1]:
            if node[2] & produced:
                produced |= node[1] - boundary
                left.remove(node)
    return [name for name, _, _ in left]
