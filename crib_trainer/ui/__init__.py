"""The window. Screens show what the drills say, and hold no rules of their own."""
