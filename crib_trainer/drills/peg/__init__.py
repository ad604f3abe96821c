"""The pegging drills."""
