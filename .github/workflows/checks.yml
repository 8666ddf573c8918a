name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    name: Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      # The Makefile installs everything else, Node included.
      - run: make test PYTHON=python
      # The browsers do not depend on the version of Python, so once is enough.
      - run: make whole-games browsers PYTHON=python
        if: matrix.python == '3.14'

  containers:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      POSTGRES_PASSWORD: only-for-this-run
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: docker compose up --build --wait
      - run: curl --fail --silent --show-error http://127.0.0.1:8000/health
      - run: docker compose exec -T stonetable stonetable rooms list
      - run: docker compose logs
        if: always()
