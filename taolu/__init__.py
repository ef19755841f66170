"""Martial-arts motion: reconstruction and form reports."""
