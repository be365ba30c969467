sheet:
  too_long: This calculation needs more than {most} rows, too many for live formulas. The report’s tables follow as plain values.
  from_sums: This calculation needs more than {most} rows, too many to list, so its formulas start from the sums.
  too_many: Only the first {most} calculations have a sheet. For the others, name fewer columns or groups at a time.
  others: Other calculations
  data_in: The data that are not shaded come from the sheets {sheets}, where they can be changed.
  data_in_one: The data that are not shaded come from the sheet {sheets}, where they can be changed.
  fill_in: Fill in the outlined cells with formulas.
  nothing: This report has no calculation to fill in.
  blank: Excel, to fill in
