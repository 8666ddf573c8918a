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
def test_a_dash_means_standard_output_and_a_named_file_is_replaced(capfd, tmp_path, command):
    piped = printed(capfd, f"{command} -")
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").write_text("old" * 100_000)
    heading = printed(capfd, f"{command} file").out.splitlines()[0]
    assert piped.out == (tmp_path / "file").read_text(encoding="utf-8")
    assert heading in piped.err


@pytest.mark.parametrize(
    "command",
    [*COMMANDS.values(), "balance coterie --games 1 --workers 1 --save", "play coterie --save"],
)
def test_an_earlier_file_is_kept_beside_the_new_one(run, tmp_path, command):
    (tmp_path / "file").write_text("earlier")
    (tmp_path / "file").chmod(0o600)
    (tmp_path / "file.1.bak").write_text("earliest")
    (tmp_path / "link").symlink_to("file")
    assert "The earlier 'link' is kept as 'file.2.bak'." in run(*command.split(), "link").err
    assert [(tmp_path / f"file.{n}.bak").read_text() for n in (1, 2)] == ["earliest", "earlier"]
    assert (tmp_path / "file").read_text(encoding="utf-8").startswith(("{", "<"))
    assert ((tmp_path / "link").is_symlink(), (tmp_path / "file").stat().st_mode & 0o777) == (
        True,
        0o600,
    )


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
