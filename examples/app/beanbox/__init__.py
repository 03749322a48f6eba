"""Billing for a coffee subscription."""
