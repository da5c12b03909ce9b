- name: flat_box_selected_again
  ops: [NON_MAX_SUPPRESSION_V4, NON_MAX_SUPPRESSION_V5]
  when: >
    iou_threshold.item > 0 and any(box_area(boxes.rows[b]) == 0 for b in selected[:min(candidates, max_output_size.item)
    - 1])
  kernels: [tflite, tflite-ref]
  instead: [flat_box_repeats]
  why: >
    A selected box goes back into the queue, to be dropped for overlapping itself. One without area overlaps nothing, so
    it is selected again and again.

- name: width_of_one
  ops: [RFFT2D]
  when: width == 1
  kernels: [tflite, tflite-ref]
  instead: [column_only_unpacked]
  why: The kernel's FFT routine needs a width of at least 2, which nothing checks. It turns [[1]] into 1 - i.
