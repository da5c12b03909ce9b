kinds:
  why: A backend fuses a node with its only reader, or elides it, by the kinds of the two.
  by: kind
  producers: producers
  consumers: consumers
  length: 3

ops:
  why: Its rules name ops, so the ops of everyday networks also meet each other one by one.
  by: op
  producers: common
  consumers: common
  length: 5
