"""From a video to 2D body points."""
