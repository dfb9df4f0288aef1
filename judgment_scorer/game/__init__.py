"""The rules of Judgment, pure: no clock, no files and no screens."""
