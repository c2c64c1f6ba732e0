"""Three experts, their cross-review, and the report."""
