"""The backends that opgold can drive."""
