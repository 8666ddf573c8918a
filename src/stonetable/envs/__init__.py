"""The games as learning environments, under the standard rules only.

Each submodule needs the extra of its own name.
"""
