"""Defaults that the command line shows without importing the jobs."""

TRAINING_STEPS = 18_000
TRAINING_BATCH = 40
PRETRAINING_STEPS = 1400
