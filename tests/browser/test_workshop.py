"""The workshop, and games under its house rules."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import stonetable
from tests.api.calls import call
from tests.browser.access import NARROW, faults
from tests.release import release_command

FROZEN = json.loads((Path(__file__).parents[1] / "frozen" / "workshop-1.json").read_text())
ARCHER = {"name": "archer", "health": 12, "strikes": [[-1, 1, 2], [0, 2, 3], [0, 3, 3]]}
SIDES = ("jade", "garnet")


def act(player, action):
    player.press(f'[data-action="{action}"]')


def drafts(player):
    """The rules of each stored draft, newest first."""
    stored = player.page.evaluate("({...localStorage})").items()
    kept = [json.loads(text) for key, text in stored if key.startswith("stonetable.draft.")]
    return [draft["rules"] for draft in sorted(kept, key=lambda draft: -draft["at"])]


def listed_changes(player):
    return player.page.locator("[data-house-rules] dd")


def downloaded(player, target):
    with player.page.expect_download() as download:
        player.press(target)
    return Path(download.value.path())


@pytest.mark.needs_server
@pytest.mark.whole_game
def test_a_unit_is_edited_and_played_with_a_friend_and_its_record_replays(
    new_player, run, tmp_path
):
    host, guest = new_player(), new_player("phone")
    host.open("workshop/bulwark")
    host.press('[data-unit="archer"]')
    host.double_press(host.page.locator('[data-strike="-1,1"]'))
    host.press('[data-tool="remove"]')
    host.press('[data-strike="0,3"]')
    host.press('[data-health="12"]')
    act(host, "play")
    host.press(host.page.get_by_role("radio", name="A friend"))
    host.press('.name-form [type="submit"]')
    sent = host.page.get_by_label("Invitation link")
    expect(sent).not_to_have_value("")
    guest.page.goto(sent.input_value())
    expect(listed_changes(guest)).to_have_count(2)
    guest.press('.name-form [type="submit"]')
    act(host, "accept-rules")

    host_first = host.page.locator(".play").get_attribute("data-phase") == "yours"
    players = [host, guest] if host_first else [guest, host]
    for ply in range(25):
        mover = players[ply & 1]
        mover.wait(ply)
        unit = mover.page.locator('[data-piece][aria-disabled="false"]').first
        name, cell = unit.get_attribute("data-piece"), f"{'abcde'[ply % 5]}{5 - ply // 5}"
        mover.play(f"{name}@{cell}" if name == "tower" else f"{name}@{cell}:N")
    guest.wait(25)
    shown = [int(guest.page.locator(f".player.{side} .score").inner_text()) for side in SIDES]
    record = downloaded(guest, guest.button("Download"))
    assert json.loads(record.read_text())["rules"] == {"units": [ARCHER]}
    report = json.loads(run("replay", record, "--json").out)
    assert (report["over"], report["score"]) == (True, shown[::-1] if host_first else shown)
    refused = release_command(tmp_path, "replay", "-")(record.read_text())
    assert (refused.returncode, "Upgrade Stonetable" in refused.stderr) == (2, True)


def test_a_link_a_file_and_a_backup_each_add_a_draft_and_replace_none(new_player, tmp_path):
    player = new_player("phone", **NARROW)
    player.open("workshop/bulwark")
    player.page.locator('[data-strike="0,1"]').focus()
    for key in ("ArrowDown", "7"):
        player.page.keyboard.press(key)
    mine = drafts(player)[0]
    assert [0, -1, 7] in mine["units"][0]["strikes"]
    assert faults(player.page) == []
    act(player, "share")
    saved = downloaded(player, '[data-action="save-rules"]')
    assert stonetable.deal("bulwark", rules=json.loads(saved.read_text())).house_rules == mine

    player.open(f"workshop/bulwark/{FROZEN['link']}")
    expect(listed_changes(player)).to_have_count(7)
    assert faults(player.page) == []
    player.page.reload()
    expect(player.page.locator('[data-changes="4"]')).to_be_visible()
    theirs = json.loads(FROZEN["file"])
    assert drafts(player) == [theirs, mine]
    act(player, "drafts")
    player.page.locator('input[type="file"]').set_input_files(saved)
    expect(listed_changes(player)).to_have_count(1)
    # The file names its variant, so it is the first draft again, and not one based on the siege.
    assert drafts(player) == [mine, theirs]

    key = next(k for k in player.page.evaluate("Object.keys(localStorage)") if ".draft." in k)
    bad = json.dumps(json.loads(FROZEN["draft"]) | {"rules": {"bonus": 99}})
    saves = {key.removeprefix("stonetable."): FROZEN["draft"], "draft.bad": bad}
    backup = call("pack", saves=saves, now={"date": "2026-12-10", "at": 0})["file"]["text"]
    (tmp_path / "backup.json").write_text(backup)
    player.open("saves")
    player.page.locator('.page input[type="file"]').set_input_files(tmp_path / "backup.json")
    expect(player.page.locator(".import-report")).to_be_visible()
    assert drafts(player) == [mine, theirs, json.loads(FROZEN["draft"])["rules"]]


def test_a_draft_is_tried_and_then_played_with_its_rules_in_view(new_player):
    player = new_player("phone")
    player.store("draft.frozen", FROZEN["draft"])
    player.open("workshop")
    act(player, "trial")
    expect(player.page.locator('.trial:not([data-deals="0"])')).to_be_visible()
    act(player, "toggle-trial")
    expect(player.page.locator('.trial[data-running="false"] .findings li')).to_have_count(3)
    act(player, "figures")
    assert faults(player.page) == []
    player.page.keyboard.press("Escape")

    act(player, "play")
    act(player, "start")
    expect(listed_changes(player)).to_have_count(1)
    expect(player.page.locator('.play[data-ply="0"][data-phase="theirs"]')).to_be_attached()
    act(player, "accept-rules")
    player.wait(1)
    player.press(player.button("Menu"))
    act(player, "house-rules")
    expect(listed_changes(player)).to_have_count(1)
    (session,) = player.games().values()
    assert (session.position.house_rules, session.ranked) == ({"bonus": 9}, False)
    player.open("games")
    expect(player.page.locator("li[data-id] small")).to_contain_text("House rules")
