"""Runs the migrations inside the transaction that the store hands over, so a kill leaves none half done."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
