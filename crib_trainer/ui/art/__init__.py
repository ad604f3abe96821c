"""Drawing: cards, suits, marks, wood and felt."""
