"""Sets strategies against each other, exactly or by simulation."""
