"""The product's logic: no Slack, SQL, HTTP or environment."""
