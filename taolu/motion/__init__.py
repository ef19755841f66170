"""Skeleton, observations, motion and their geometry. No I/O."""
