"""One exported site that all tests share, built as if today were `DAY`."""

import gzip

import pytest
from filelock import FileLock

from stonetable.daily.calendar import date_of
from stonetable.export.contents import site_files
from stonetable.export.folder import write_folder

DAY = 10


@pytest.fixture(scope="session")
def exported(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "exported"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "sw.js").exists():
            write_folder(folder, site_files(date_of(DAY)))
    return folder


def gzipped(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
