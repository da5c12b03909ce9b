use: [broadcasting]

cover:
  whole_truth_table: len(set(met)) == 4
