"""One game on one device: how it is saved, sent and summarised."""
