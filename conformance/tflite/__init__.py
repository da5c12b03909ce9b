"""A .tflite file to a program, and back."""
