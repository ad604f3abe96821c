"""Crib Trainer: learn to count cribbage."""
