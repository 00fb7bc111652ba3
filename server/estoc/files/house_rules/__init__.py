"""A file of house rules, and the form that stands for it."""
