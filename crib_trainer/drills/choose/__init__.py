"""The drills in which a choice is graded: Best card, and Discard."""
