import json

from tests.browser.test_backup import ten_years

_FILL = """for (const [key, text] of Object.entries(JSON.parse(arguments[0])))
  localStorage.setItem(`stonetable.${key}`, text);
let spare = 0;
try {
  for (; ; spare += 10_000) localStorage.setItem(spare, "x".repeat(10_000));
} catch {}
localStorage.clear();
return spare;"""


def test_ten_years_of_heavy_play_fit_in_storage(driver, server):
    """WebKit counts bytes, and takes two for each character of a text that is not all Latin-1."""
    driver.get(f"{server.address}licences.txt")
    driver.execute_script("localStorage.clear()")
    # Escaped, as the API's responses are: in WebKit one wide character widens all that is parsed.
    spare = driver.execute_script(_FILL, json.dumps({**ten_years(), "name": "\N{SNOWMAN}"}))
    print(f"There is room for {spare:,} more characters.")
    assert spare >= 500_000
