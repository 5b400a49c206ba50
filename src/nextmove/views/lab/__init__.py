"""The screen of #lab."""
