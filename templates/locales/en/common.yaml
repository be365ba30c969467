name:
  intercept: Intercept
  rows: rows {rows}
  rows_one: row {rows}
  more: "{count} more"
  more_feminine: "{count} more"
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
  lead: "**{title}.**"
  report: Statistical report
  more_results: "{count} more results follow."
  more_results_one: One more result follows.
  see_warning: But see the warnings {titles} below.
  see_warning_one: But see the warning {titles} below.
  singulars: >-
    years/year, months/month, weeks/week, days/day, hours/hour, minutes/minute, seconds/second,
    metres/metre, meters/meter, kilometres/kilometre, centimetres/centimetre, inches/inch,
    feet/foot, miles/mile, grams/gram, kilograms/kilogram, tonnes/tonne, pounds/pound,
    litres/litre, degrees/degree, points/point, percentage points/percentage point, marks/mark,
    euros/euro, dollars/dollar, francs/franc, hundreds of/hundred, thousands of/thousand,
    millions of/million, billions of/billion, hundreds/hundred, thousands/thousand,
    millions/million, units/unit, people/person, children/child, inhabitants/inhabitant,
    employees/employee, students/student, rooms/room

grammar:
  rates: per
  number_of: number of
  number_article: the
  periods: year, month, week, day
  prepositions: of, per, in, at, a, an, on, since
  contractions: ""
  percent_articles: ""

change:
  each: each extra {unit} of {x}
  each_of_them: each extra {thing}{rate}
  by: an increase of {amount} in {x}
  by_percent: a 1% increase in {x}
  from_to: an increase in {x} from {low} to {high}
  unit: unit
  point: percentage point
  units: "{number} units"
  units_one: "{number} unit"
  more: "{amount} more in {y}"
  less: "{amount} less in {y}"
  more_of_them: "{number} more {things}{rate}"
  less_of_them: "{number} fewer {things}{rate}"
  none: no difference in {y}

interval:
  in_full: "{level} confidence interval"
  in_short: "{level} CI"
  plain: "({name}: {low} to {high})"
  more: "({name}: {low} to {high} more)"
  less: "({name}: {low} to {high} less)"
  across: "({name}: from {low} less to {high} more)"

condition:
  level: "{x} {value}"
  equal: "{x} equal to {value}"
  other: "{x} other than {value}"
  below: "{x} below {value}"
  above: "{x} above {value}"
  at_most: "{x} at most {value}"
  at_least: "{x} at least {value}"
  or: or

errata:
  tally: Of the {count} figures checked, {agrees} agree with the exact values, {rounding} differ by early rounding and {misprint} are misprinted.
  tally_listed: "Figures checked: {count}. In agreement with the exact values: {agrees}; off by early rounding: {rounding}; misprinted: {misprint}."
  misprint: Misprints, with the right values
  rounding: Differences that come from early rounding
  figure: Quantity
  of_fit: "{figure} ({fit})"
  printed: Printed
  right: Exact
  why_misprint: Remark
  why_rounding: How the printed figure arises
