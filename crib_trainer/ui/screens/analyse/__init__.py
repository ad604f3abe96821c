"""The Analyse screen."""
