"""Write the golden files again. Read the diff before committing it."""

from tools.golden import FILES, FOLDER, current

for name in FILES:
    (FOLDER / name).write_text(current(name), encoding="utf-8", newline="\n")
