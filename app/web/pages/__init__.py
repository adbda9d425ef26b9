"""A folder for each thing that a player sees. Its `routes.blueprint` is found and served."""
