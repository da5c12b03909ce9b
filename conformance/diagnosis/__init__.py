"""From failures to what causes them."""
