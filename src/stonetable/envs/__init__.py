"""The games as learning environments. Each submodule needs the extra of its own name."""
