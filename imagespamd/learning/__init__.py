"""What the site has seen and been told, and what follows from it."""
