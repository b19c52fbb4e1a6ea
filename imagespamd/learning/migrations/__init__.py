"""Alembic's scripts. The store runs them itself when it is opened."""
