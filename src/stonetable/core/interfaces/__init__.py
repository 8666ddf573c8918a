"""The parts that a game supplies to review, lessons, the lab and the learning environments."""
