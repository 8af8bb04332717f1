"""Encounter sets that several scenarios use, a module for each."""
