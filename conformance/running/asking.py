"""One case in a worker: what the backend does with it, apart from what opgold does."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from ..backends.registry import Loader, Run
from ..judging.outcome import Outcome, OutOfStep
from ..judging.verdict import BackendFailure
from .stopwatch import Stopwatch


class Asking:
    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch = stopwatch
        self.out_of_step = False

    def watched(self, backend: Run) -> Run:
        """The same backend, with each entry into it timed."""
        if hasattr(backend, "load"):
            load = backend.load
            return Loader(lambda case: partial(self._enter, self._enter(load, case)))
        return partial(self._enter, backend)

    def _enter(self, function: Callable[[Any], Any], argument: Any) -> Any:
        pid = os.getpid()
        self._stopwatch.start()
        try:
            returned = function(argument)
            # A lazy array is computed here, on the backend's time.
            return [np.asarray(item) for item in returned] if isinstance(returned, list | tuple) else returned
        except OutOfStep as failure:
            self.out_of_step = True
            raise BackendFailure(Outcome("error", str(failure))) from None
        finally:
            if os.getpid() != pid:
                # The backend forked, and its copy came back too.
                os._exit(0)
            self._stopwatch.stop()
