"""YAML to a validated `Spec`, whose values keep their lines and columns."""
