import sys

import pandas
from statsmodels.formula.api import logit

rows = pandas.read_csv(sys.argv[1])
print(logit("won ~ x1 + x2", data=rows).fit().summary())
