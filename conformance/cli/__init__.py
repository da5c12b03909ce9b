"""The opgold command."""
