"""Checks what the coach's sentences claim against all the legal moves, over games of self-play.

It uses the plain rules and plain minimax, and shares no code with the reasons that it checks.
"""
