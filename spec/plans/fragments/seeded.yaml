brief: A small case shows only the range and the seeds' numbers. The distribution is judged on the large ones in its suites.
calls: pick([1, 3], weights=[5, 1])

draw:
  seeds: "[pick([between(1, 999), 0, between(2**30, 2**31 - 1), -between(1, 999)], weights=[2, 2, 1, 1]) for _ in 'ab']"
attrs:
  seed: {draw: "seeds[0]"}
  seed2: {draw: "seeds[1]"}

cover:
  unseeded: seed == seed2 == 0 and output.size > 7
