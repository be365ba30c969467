source:
  file: "Data: {file}, {size}, SHA-256 {checksum}."
  typed: "Data: {size}, typed in the spec."
  typed_whole: "Data typed in the chapters, and used whole."
  generated: "Data: {size}, generated as a specimen of the exam."
  table: "Data: the table {table} of the database {database}, {size}."
  query: "Data: a query of the database {database}, {size}."
  frame: "Data: {size}, from a data frame."
  moments: "Data: moments given in the spec, with no rows."
  credit: "Source: {credit}."
  rows: "{count} rows"
  rows_one: one row
  cells: "{count} cells"
  cells_one: one cell
  totals: "Left out as totals or other summaries of rows: {rows}."
  places: "Left out as places that contain other rows: {rows}."
  places_one: "Left out as a place that contains other rows: {rows}."
  not_units: "Excluded from the data at the author’s request: {rows}."
  not_units_one: "Excluded from the data at the author’s request: {rows}."
  labelled_rows: "{label} ({count} rows)"
  total_row: "{label} (row {row})"
  each: This report covers the rows whose {by} is {value}.
  used: "Used: {used}."
  used_by: "Used by {fits}: {used}."
  left_out: "{used}, leaving out {reasons}"
  filtered: "{count} outside the selection ({condition})"
  filtered_one: one outside the selection ({condition})
  unplaced: "{count} that lack a value needed to select the rows with {condition}"
  unplaced_one: one that lacks a value needed to select the rows with {condition}
  weightless: "{count} with a count or weight of zero"
  dropped: "{count} with missing values ({rows})"
  dropped_one: one with a missing value ({rows})
  excluded: "{count} by exclusion ({rows})"
  more_fits: "{count} more selections are not listed."
  more_fits_one: One more selection is not listed.
  version: Computed and typeset by reportgen {version}.

derived:
  lead: "{count} columns are derived from the others, and have no value in a row that lacks one that they need."
  lead_one: One column is derived from the others, and has no value in a row that lacks one that it needs.
  equals: "Column {column} = {how}."
  is: Column {column} is {how}.
  indicator: 1 in the rows with {condition}, and 0 in the others
  if: "{then} in the rows with {condition}, and {otherwise} in the others"
  if_chain: "{then} in the rows with {condition}; failing that, {otherwise}"
  no_value: missing
  missing: "{x} missing"
  known: "{x} not missing"
  cut: the class of {x} between the limits {cuts}, where a class holds its lower limit and the last holds both
  scale: "{x} in standard units: less its mean, {mean}, and divided by its sample standard deviation, {sd}"
  round: "{x} rounded to {count} decimals"
  round_one: "{x} rounded to one decimal"
  round_whole: "{x} rounded to a whole number"
  round_to: "{x} rounded to a multiple of {unit}"
  min: the minimum of {x}
  max: the maximum of {x}
  year: the year of {x}
  month: the month of {x}
  lag: "{x} {count} periods earlier"
  lag_one: "{x} one period earlier"
  change: change in {x}
  change_article: the
  no_earlier: A lag or a change has no value at the start of a series, or just after a gap in it.
  lags: Earlier values and changes follow {order}, before any selection of rows; they are missing where the earlier period is not in the data.
  panel_lags: Earlier values and changes follow {order} within each value of {unit}, before any selection of rows; they are missing where the earlier period is not in the data.

panel:
  size: "{count} observations of {units} ({column})"
  size_one: one observation of {units} ({column})
  units: "{count} units"
  units_one: one unit

reading:
  sheet: The sheet read is “{sheet}”.
  skipped_above: "Lines above the header, not read as data: {count}."
  skipped_below: "Lines below the table, not read as data: {count}."
  units_row: Line {line} belongs to the header, and is not read as data.
  header_rows: Lines {first} to {last} belong to the header, and are not read as data.
  flags: In {column}, the letters after a number are flags, so “{example}” is read as the number alone.
  no_answer: "In {column}, these codes mean no answer and are read as missing: {codes}."
  hidden_read: "Rows that the sheet hides, read like the others: {count}."
  hidden_skipped: "Rows that the sheet hides, not read as data: {count}."
  repeated_header: Lines that repeat the header are not read as data.
  margins: The table’s margins are not counted as cells.
  excluded_heads: "Excluded from the table at the author’s request: {heads}."
  midpoints: The classes of {column} are taken at their midpoints.
  percent: The percentages of {column} are read as written, so 12% is 12.
  merged: In {column}, {spellings} are taken as one, “{kept}”.
  na_label: In {column}, NA is read as a label, not as a missing value.
  missing_marks: "In {column}, these marks are read as missing: {marks}."
