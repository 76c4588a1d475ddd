"""How inputs and answers are written, and the checker that replays an answer under the rules.

All that the checker imports needs only the standard library, so that an export can carry it.
"""
