"""The stored goldens, and the reader and writer of their format."""
