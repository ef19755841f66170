"""Motion, video and text, each brought into one space that the graph's techniques share."""

SHARED = 96  # the width of that space
