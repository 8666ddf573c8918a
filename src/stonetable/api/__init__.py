"""What the browser asks and is told. It keeps no state: a wish brings all that its answer needs."""
