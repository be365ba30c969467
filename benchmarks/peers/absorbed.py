import sys

import pandas
from pyfixest import feols

rows = pandas.read_csv(sys.argv[1])
feols("y ~ x1 + x2 | firm + year", data=rows, vcov={"CRV1": "firm"}).summary()
