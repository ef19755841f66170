"""The camera's own movement, and how to undo it."""
