"""`make bench`. Each module whose name has no leading underscore is one benchmark."""
