"""From poses in single pictures to people over time."""
