"""The measurements behind the figures in docs/. Each module prints one Markdown table or two."""
