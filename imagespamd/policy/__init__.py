"""From a verdict to an action and header edits. Pure functions."""
