source:
  files: "Data: {count} files ({files}), {size} in all, SHA-256 of their list of checksums {checksum}."
  file_range: from {first} to {last}
  every_file: Every file
  in_files: "{files} — {remark}"
  more_remarks: There are {count} more such remarks on the files.
  more_remarks_one: There is one more such remark on the files.
  lookup: Joined by {key} to {lookup}.
  lookup_file: "{name}, SHA-256 {checksum}"
  lookup_in: the table {name} of {file}, SHA-256 {checksum}
  unmatched: "{count} rows have no match there."
  unmatched_one: One row has no match there.
reading:
  table: The table read is “{table}”.
  query: The rows are those of the author’s query.
  write_ahead: The changes in the database’s write-ahead log (SHA-256 {checksum}…) are read too.
  excluded_files: "Files excluded at the author’s request: {files}."
  empty_files: "Files with no rows: {files}."
note_title:
  unmatched: Rows with no match
note:
  unmatched: "{count} rows of the data have no match in {lookup}, so its columns are missing for them."
  unmatched_one: One row of the data has no match in {lookup}, so its columns are missing for that row.
  unmatched_keys: It lacks the keys {keys}.
  unmatched_keys_one: It lacks the key {keys}.
  unmatched_inside: Rows outside the selection are not counted.
  unmatched_others: others
  unmatched_blank: A row whose key is blank matches nothing.
