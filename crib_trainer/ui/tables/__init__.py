"""The tables at which one question is asked and answered. Drills and review share them."""
