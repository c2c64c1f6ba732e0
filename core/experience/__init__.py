"""What responders confirmed, and its recall in later incidents."""
