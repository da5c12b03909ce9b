"""A user's case file: from what it asks for to goldens. docs/case-files.md describes the format."""
