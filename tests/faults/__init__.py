"""Faults, each at a size that its caller picks: small in the tests, full in ``scripts/faults``."""
