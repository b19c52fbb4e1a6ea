"""From message bytes to a verdict, on worker processes, within a deadline."""
