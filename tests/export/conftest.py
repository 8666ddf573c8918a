from tests.export.exporting import exported  # noqa: F401
