"""What the graph may hold, the shipped knowledge, measures and rule checking."""
