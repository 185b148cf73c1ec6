"""Saved groups, and the lesson in which groups take turns at the tablets."""
