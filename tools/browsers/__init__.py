"""Firefox and WebKit under Selenium, for `make browsers` and the benchmarks."""
