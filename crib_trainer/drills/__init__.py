"""Dealing, judging and one immutable state machine for each drill. No Qt, and no storage."""
