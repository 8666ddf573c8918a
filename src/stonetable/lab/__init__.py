"""The self-play lab: matches, the balance of a rule, and tuning, on any number of cores."""
