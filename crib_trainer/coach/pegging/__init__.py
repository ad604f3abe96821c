"""The solved play. It needs NumPy and the tables, so it is imported only on use."""
