"""A mail filter for spam that hides in pictures."""
