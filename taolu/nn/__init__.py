"""Blocks, the training loop and model files that all networks share."""
