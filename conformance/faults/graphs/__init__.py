"""Faults between layers: runs of a program in which every kernel is right, and something around them is not."""
