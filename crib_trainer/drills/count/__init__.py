"""The counting drill."""
