name:
  intercept: Intercept
  rows: rows {rows}
  rows_one: row {rows}
  more: "{count} more"
  none: none
  undefined: (undefined)
  "yes": "yes"
  "no": "no"
  variables: "{count} variables"
  y_is: "$Y$: {y}."
  x_and_y_are: "$X$: {x}; $Y$: {y}."
  quoted: “{name}”
  against: "{term} against {reference}"
  means_of: the means of {y}
  points: "{number} percentage points"
  points_one: "{number} percentage point"
  singulars: years/year, months/month, weeks/week, days/day, hours/hour, minutes/minute, seconds/second, metres/metre, meters/meter, inches/inch, feet/foot, miles/mile, pounds/pound, degrees/degree, points/point, euros/euro, dollars/dollar

errata:
  tally: Of the {count} figures checked, {agrees} agree with the exact values, {rounding} differ by early rounding and {misprint} are misprinted.
  misprint: Misprints, with the right values
  rounding: Differences that come from early rounding
  figure: Quantity
  of_fit: "{figure} ({fit})"
  printed: Printed
  right: Exact
  why_misprint: Remark
  why_rounding: How the printed figure arises
