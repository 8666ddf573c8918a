"""Web Push: tells a player who is away from the table what their friend has done."""
