"""The mathematics of Pig. It reads the rule data, and knows nothing of the web."""
