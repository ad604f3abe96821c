"""The Game screen."""
