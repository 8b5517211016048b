"""A tournament: its model, the three systems, its store, its forms and what is printed."""
