"""From a spec to witnessed goldens."""
