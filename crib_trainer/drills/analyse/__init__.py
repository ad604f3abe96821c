"""Answers to questions that come up at a real table."""
