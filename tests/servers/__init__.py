"""Real servers on loopback. `.ci/install-servers` fetches them."""
