"""The files that the lab's commands write."""

import os
import sys

import pytest

from stonetable.cli import main

COMMANDS = {
    "match": "match coterie random random --games 2 --seed 1 --workers 1 --save",
    "balance": "balance bulwark --games 1 --seed 1 --workers 1 --report",
    "tune": "tune bulwark --games 1 --seed 1 --workers 1 --out",
}
each_command = pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)


@pytest.fixture(autouse=True)
def _in_a_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("stonetable.lab.tune.MAX_ROUNDS", 1)


def printed(capfd, arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments.split())
    assert stopped.value.code == 0
    return capfd.readouterr()


@each_command
def test_a_dash_means_standard_output_and_a_named_file_is_overwritten(capfd, tmp_path, command):
    piped = printed(capfd, f"{command} -")
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").write_text("old" * 100_000)
    heading = printed(capfd, f"{command} file").out.splitlines()[0]
    assert piped.out == (tmp_path / "file").read_text(encoding="utf-8")
    assert heading in piped.err


@each_command
def test_a_dash_cannot_be_combined_with_json(run, command):
    status, out, err = run(*command.split(), "-", "--json")
    assert (status, out) == (2, "")
    assert "standard output is taken" in err


@each_command
def test_a_run_that_measures_nothing_leaves_the_files_alone(run, monkeypatch, tmp_path, command):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("stonetable.lab.runner.InlineRunner.run", interrupt)
    (tmp_path / "old").write_text("precious")
    assert [run(*command.split(), name).status for name in ("old", "new")] == [130, 130]
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old": "precious"}


@each_command
def test_the_file_is_written_even_if_stdout_is_closed(run, monkeypatch, tmp_path, command):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        assert run(*command.split(), "file").status == 1
    assert (tmp_path / "file").stat().st_size
