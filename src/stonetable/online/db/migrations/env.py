"""Alembic runs this, on the connection that `migrate` hands it."""

from alembic import context

# Tools that merely import every module give it no configuration.
if hasattr(context, "config"):
    context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
    context.run_migrations()
