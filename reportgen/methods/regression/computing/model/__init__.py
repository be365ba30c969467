"""A formula as terms and columns, with their derivatives and the equations on them."""
