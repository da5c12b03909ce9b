ops: [SCATTER_ND, SPARSE_TO_DENSE, GATHER_ND, ONE_HOT]
use: [repeated_briefly]
draw:
  first_shape: [rows]
  axes_by_role: "{'batch': [0]}"
  least_shape: [2]
  places: 16
  axis: -1
  picks_at: >
    {turn: [at if op == 'ONE_HOT' else [at] for at in sample(range(places), shape[0])]
     for turn, shape in zip(['start'] + turns, [first_shape] + [shape_at[turn] for turn in turns])}
  changes_at: >
    {turn: {'indices': picks_at[turn], 'updates': shape_at[turn] + [columns]} if op == 'SCATTER_ND'
     else {'indices': picks_at[turn], 'values': shape_at[turn]} if op == 'SPARSE_TO_DENSE'
     else {'indices': picks_at[turn]}
     for turn in turns}
inputs:
  indices: {value: "picks_at['start']"}
  updates: {shape: [rows, columns], fill: activations()}
  shape: {value: [places, columns]}
  output_shape: {value: [places]}
  values: {shape: [rows], fill: activations()}
  default_value: {value: -1.5, constant: true}
  params: {shape: [places, columns], fill: activations()}
  depth: {value: places}
  on_value: {value: 1.0, constant: true}
  off_value: {value: 0.0, constant: true}
suites:
  calls:
    why: Other places are written or read in each call, and what the last call wrote must be gone.
