"""The commands for playing, serving and reading games. The lab's are in `cli.lab`."""
