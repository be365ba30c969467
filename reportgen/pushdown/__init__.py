"""A large table stays in its engine, which answers the sample's questions in SQL."""
