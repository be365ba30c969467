index:
  subject: Index numbers of {x}
  by_fixed: "With {base} = 100, the index of {x} for {period} is {index}: the value is {change} the base."
  by_fisher: "With {base} = 100, Fisher’s price index for {period} is {index}: the level of prices is {change} the base."
  by_laspeyres: "With {base} = 100, Laspeyres’s price index for {period} is {index}: the level of prices is {change} the base."
  by_paasche: "With {base} = 100, Paasche’s price index for {period} is {index}: the level of prices is {change} the base."
  alone: No other period can be compared with the base, {base}.
  higher: "{change} higher than in"
  lower: "{change} lower than in"
  same: the same as in
  last_move: The value for {period} is {change} {before}.
  mean_move: "The geometric mean of the chain indices is {index}: repeated in every period, it leads from the first value to the last."
  two_baskets: At the prices of {period}, the cost of the base period’s basket is {laspeyres} {base} (Laspeyres), and that of the current basket is {paasche} {base} (Paasche). Fisher’s index is the geometric mean of the two indices.
  caption: Index numbers of {x} ({base} = 100)
  series_note: The fixed-base index compares each period with the base, and the chain index with the period listed before it; 100 is no change.
  basket_note: Laspeyres weights prices by the quantities of the base, and Paasche by those of each period.
  products: Prices, quantities and their products for {period} ($t$) and the base, {base} ($0$)
  and_so_on: The other periods are worked in the same way.
  step: "{figure}, {period}"
  since: Periods since {first}
  axis: Index
  base_value: Value of the base, {base}
  fixed: Fixed base
  chain: Chain
  mean_chain: Mean chain index
  laspeyres: Laspeyres
  paasche: Paasche
  fisher: Fisher

note_title:
  no_index: Undefined indices
  no_basket_index: Undefined indices
  uneven_periods: Uneven periods

note:
  no_index: "The chain index is undefined for {periods}: a value is missing, or the one before is 0. A period without a value has no fixed-base index either."
  no_basket_index: "Some indices are undefined for {periods}: an item lacks a price or a quantity there or in the base, or the basket costs nothing at the base’s prices."
  uneven_periods: The periods are not evenly spaced, so the chain indices span different lengths of time, and have no mean.

mistake:
  change_for_index: giving the percentage change instead of the index, which is 100 more
  ratio_for_index: not multiplying the ratio by 100
  index_inverted: dividing the base by the period instead of the period by the base
  chain_for_fixed: swapping the chain index and the fixed-base index
  first_for_base: taking the first period for the base
  mean_of_chain: taking the arithmetic mean of the chain indices instead of the geometric mean
  weights_swapped: swapping Laspeyres (the base’s quantities) and Paasche (the current ones)
  fisher_arithmetic: taking the arithmetic mean of Laspeyres and Paasche instead of the geometric mean
  spending_for_prices: comparing spending, in which the quantities change too
  quantities_for_prices: giving the index of quantities instead of that of prices
