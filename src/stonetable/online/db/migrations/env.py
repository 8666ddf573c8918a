"""Alembic runs this, on the connection that `migrate` hands it."""

from alembic import context

# There is no configuration when a tool, such as doctest, only imports this module.
if hasattr(context, "config"):
    context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
    context.run_migrations()
