"""Maximum likelihood: numbers only."""
