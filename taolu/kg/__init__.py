"""Where the knowledge graph is stored."""
