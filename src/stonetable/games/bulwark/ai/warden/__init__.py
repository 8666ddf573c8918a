"""The Warden's engine, part of which the Squire and the Marshal also use.

Every released daily depends on the Warden's exact choices, so this code is frozen: it may be made
faster or clearer, but it must never choose a different move. That is why it has its own packed
forms of the strike, and shares none with the Sovereign. `tests/bulwark/plain_opponents.py` states
the same three opponents in plain loops, and the tests compare the two.
"""
