"""The automaton."""
