"""Made-up motion, bodies, cameras and damage, for training and tests."""
