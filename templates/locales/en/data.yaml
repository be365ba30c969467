source:
  file: "Data: {file}, {size}, SHA-256 {checksum}."
  typed: "Data: {size}, typed in the spec."
  generated: "Data: {size}, generated as a specimen of the exam."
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
  version: Computed and typeset by reportgen {version}.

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
