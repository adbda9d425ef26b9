"""The stored forms of an evening: two cookies and the shared link. docs/formats.md describes them.

They outlive a release, and tests/data holds a frozen sample of each version. The current versions
are JSON with named fields. A missing field has its default and an unknown one is ignored, so a new
field needs no new version.
"""
