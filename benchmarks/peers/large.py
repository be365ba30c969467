import sys

import pandas
from statsmodels.api import OLS, add_constant

rows = pandas.read_csv(sys.argv[1], engine="pyarrow")
print(OLS(rows.pop("y"), add_constant(rows)).fit().summary())
