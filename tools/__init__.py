"""Scripts that build, check and illustrate the project. They are not installed."""
