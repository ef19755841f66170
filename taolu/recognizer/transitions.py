"""How much the graph's transitions count when a technique is named."""

FOLLOWS_WITHIN = 4.0  # seconds
LIKELIER = 2.5  # times the odds of a technique that the graph expects next
