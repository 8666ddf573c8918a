"""`make bench`. Each module here that has a function `measure(builds)` is one benchmark."""
