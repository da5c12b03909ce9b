"""An answer against an expectation, and the results of a run."""
