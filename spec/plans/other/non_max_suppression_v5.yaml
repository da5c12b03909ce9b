use: [box_suppression]

draw:
  soft: chance(0.65)
  lowest_score: 0 if soft else pick([0, -1])
inputs:
  sigma: {value: "log_real(0.05, 2) if soft else 0", constant: either}

rules:
  single_sigma:
    breaks: [{sigma.value: [0.5, 0.25]}]
  sigma_not_negative:
    breaks: [{sigma.value: -0.5}]

cover:
  hard_only: softness == 0 and len(selected) > 1
  lowered_score: any(selected_scores.values[slot] < scores.values[b] for slot, b in enumerate(selected))
  order_changed_by_decay: not ascending([-scores.values[b] for b in selected])
  hard_and_soft: softness > 0 and any(o >= iou_threshold.item for o in first_overlaps) and any(0 < o < iou_threshold.item for o in first_overlaps)
