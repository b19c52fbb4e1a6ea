"""From a message to the pictures that its recipient sees."""
