"""Cases for devices that opgold cannot reach, and their answers. docs/devices.md describes the formats."""
