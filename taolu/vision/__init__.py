"""From a video to 2D body points. `video.detect_video` shows the way, and `following` the same for live pictures."""
