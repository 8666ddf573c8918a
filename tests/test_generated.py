from tools.typescript import files


def test_the_clients_types_match_the_python_ones():
    stale = [path.name for path, text in files().items() if path.read_text("utf-8") != text]
    assert stale == [], "Run `make types`."
