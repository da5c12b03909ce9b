"""What TFLite's own kernels compute where a divergence says that they are wrong."""
