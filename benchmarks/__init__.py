"""reportgen against its peers, side by side. `make bench` runs it; see docs/performance.md."""
