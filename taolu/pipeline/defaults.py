"""Defaults that the command line shows without importing the jobs."""

TRAINING_STEPS = 18_000
TRAINING_BATCH = 32
COMPRESSING_STEPS = 400
PRETRAINING_STEPS = 1400
