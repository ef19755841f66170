"""The reconstruction network, its training, and the geometry that finishes its answer."""
