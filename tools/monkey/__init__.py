"""The monkey test: seeded random use of the client, checking that nothing is lost or sticks."""
