"""Choosing and witnessing goldens, their strength, fuzzing, and cutting models into cases."""
