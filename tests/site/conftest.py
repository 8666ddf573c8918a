from tests.site.exporting import exported  # noqa: F401
