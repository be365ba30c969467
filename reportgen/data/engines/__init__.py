"""DuckDB, PostgreSQL and Spark: connecting to each, and fetching a table's rows."""
