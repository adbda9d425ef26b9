"""The relay, which passes on what a link would have carried. docs/apart.md says what it holds."""
