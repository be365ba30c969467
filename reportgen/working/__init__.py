"""From any result's rules to steps, mistakes and verdicts on claims. It knows no statistics."""
