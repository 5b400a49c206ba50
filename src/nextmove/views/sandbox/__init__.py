"""The screens of #sandbox."""
