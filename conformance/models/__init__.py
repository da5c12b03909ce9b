"""TFLite model files: building, reading and evaluating them."""
