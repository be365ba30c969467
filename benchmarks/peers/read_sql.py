import sys

import pandas
import psycopg
from statsmodels.api import OLS, add_constant

with psycopg.connect(sys.argv[1]) as connection:
    rows = pandas.read_sql("SELECT * FROM sales", connection)
print(OLS(rows.pop("y"), add_constant(rows)).fit().summary())
