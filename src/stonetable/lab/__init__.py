"""The self-play lab: matches, balance reports and tuning, on any number of cores."""
