"""The networks that can be taught to name clips. Each module has a table of its own systems, by name."""
