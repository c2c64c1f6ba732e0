"""What earlier threads said, masked for the long term. It is searched on request, and steers no diagnosis."""
