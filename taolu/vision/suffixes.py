"""Which files are videos. Kept apart so that asking loads no decoder."""

VIDEO_SUFFIXES = frozenset({".3gp", ".avi", ".m2ts", ".m4v", ".mkv", ".mov", ".mp4", ".mts", ".ts", ".webm"})
