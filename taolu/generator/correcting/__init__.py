"""Change a performance as little as will satisfy the rules."""
