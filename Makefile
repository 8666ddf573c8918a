# Every target sets up what it needs, inside this folder. It takes Python 3.11 or later.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# The tests start hundreds of processes, and without bytecode each would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
PY := .venv/bin/python
UV := .venv/bin/uv
INSTALL := $(UV) pip install --quiet --compile-bytecode --python $(PY) --constraints constraints.txt --editable .

.PHONY: run test browsers whole-games quick lint format dev types golden pictures endgames reasons calendar lines ratings twists evaluation advice soak monkey bench repeat wheel dist pins clean

run: $(UV) ## Serve the games. Flags go in ARGS: make run ARGS="--host 0.0.0.0"
	@$(INSTALL)
	@$(PY) -m stonetable serve $(ARGS)

test: lint ## Run lint and the tests, but for the long ones
	$(PY) -m tools.chromium
	$(PY) -m tools.postgres
	cd web && npm test
	$(PY) -m pytest --numprocesses 2 --dist worksteal $(ARGS)

browsers: dev ## Go through every screen in Firefox and WebKit. SCREENSHOTS=DIR keeps pictures
	$(PY) -m tools.browsers.install
	$(PY) -m pytest tests/engines --numprocesses 2 --dist loadgroup $(ARGS)

whole-games: dev ## Play whole games in Chromium: on each board, by link and in a room
	$(PY) -m tools.chromium
	$(PY) -m pytest tests/browser --numprocesses 2 --dist worksteal \
		-m "whole_game and not soak" $(ARGS)

quick: lint ## Run the checks that need no browser, PostgreSQL, wheel or exported site
	cd web && npm test
	$(PY) -m pytest --numprocesses 2 --dist worksteal --ignore tests/browser \
		-m "not (postgres or wheel or slow or soak)" $(ARGS)

TIMES ?= 20
REPEATED := tests/workers $(patsubst %,tests/%.py, \
	$(addprefix browser/test_,site served starting friends) \
	$(addprefix lab/test_,runners forfeits resume options_together) \
	$(addprefix online/test_,servers soak push failures secrets database requests) \
	$(addprefix server/test_,lanes task_queue monitoring))

repeat: dev ## Run the tests of processes and service workers TIMES times, up to the first failure
	$(PY) -m tools.chromium
	$(PY) -m tools.postgres
	for run in $$(seq $(TIMES)); do echo "Run $$run of $(TIMES)"; \
		$(PY) -m pytest --quiet --exitfirst --numprocesses 2 --dist worksteal \
			$(REPEATED) $(ARGS) || exit 1; done

lint: dev
	$(PY) -m ruff check
	$(PY) -m ruff format --check
	$(PY) -m mypy
	.venv/bin/lint-imports
	cd web && npm run check

format: dev
	$(PY) -m ruff check --fix-only --quiet
	$(PY) -m ruff format --quiet
	cd web && npm run format

dev: $(UV) ## Install the package and the tools into .venv, and build the client
	@$(INSTALL) --group dev
	@$(PY) -m tools.client

types: dev ## Write the client's message types from the Python ones
	$(PY) -m tools.typescript

golden: dev ## Write tests/golden again, after a change that is meant
	$(PY) -m tools.golden

pictures: dev ## Take the pictures in docs/, and the home screen's stills, from the real game
	$(PY) -m tools.chromium
	$(PY) -m tools.pictures.coterie
	$(PY) -m tools.pictures.bulwark
	$(PY) -m tools.pictures.animations

endgames: dev ## Prove every endgame, after mining them for a game that has no file
	$(PY) -m tools.endgames $(ARGS)
	$(PY) -m tools.daily_endgames $(ARGS)

reasons: dev ## Check every claim that the coach makes, over hundreds of games
	$(PY) -m tools.reasons $(ARGS)

calendar: dev ## Work out the daily's first 730 days again, and check every one
	$(PY) -m tools.calendar

lines: dev ## Search for each day's best line, keep the better, and replay all. ARGS="--effort 4"
	$(PY) -m tools.lines $(ARGS)

ratings: dev ## Play each opponent against the one below it, and write the ratings
	$(PY) -m tools.ratings

twists: dev ## Check each twist's balance and ladder. ARGS="giants --only seats"
	$(PY) -m tools.twists $(ARGS)

evaluation: dev ## Learn the Doyen's table again, from self-play
	$(PY) -m tools.evaluation

advice: dev ## Check the lessons' advice: a bot that follows each piece, against one that does not
	$(PY) -m tools.advice $(ARGS)

soak: dev ## Play 500 online rooms at once on loopback, killing the server as they go. Then the monkey
	$(PY) -m tools.soak $(ARGS)
	$(PY) -m tools.chromium
	$(PY) -m tools.soak.debian
	$(PY) -m tools.soak.nginx
	$(PY) -m pytest -m soak --timeout 1800
	$(MAKE) monkey ARGS=
	$(MAKE) monkey ARGS="--exported --seeds 5 6 --steps 500"

monkey: dev ## Use the client at random, and check that nothing is lost. ARGS="--seeds 7 --steps 300"
	$(PY) -m tools.chromium
	$(PY) -m tools.monkey $(ARGS)

bench: dev ## Measure speed and memory. For example ARGS=workers, or ARGS="--against main"
	@$(INSTALL) --group bench
	@$(PY) -m benchmarks $(ARGS)

wheel: $(UV) ## Build a wheel into dist/
	$(UV) build --wheel

dist: $(UV) ## Build the sdist into dist/, and a wheel from it
	$(UV) build

pins: $(UV) ## Renew constraints.txt. ARGS=--upgrade takes the newest releases
	$(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
		--all-extras --group dev --group bench pyproject.toml --output-file constraints.txt $(ARGS)

clean:
	rm -rf .venv build dist web/node_modules src/stonetable/client

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Stonetable needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@echo "Setting up in .venv. This takes about a minute, once."
	@$(PYTHON) -m venv .venv
	@$(PY) -m pip install --quiet --disable-pip-version-check uv
