- name: leading_space_takes_the_first_word
  ops: [SKIP_GRAM]
  when: len(sentence.item) > 0 and not words_in(sentence.item[:1]) and words_in(sentence.item[1:2] or b'.')
  kernels: [tflite, tflite-ref]
  instead: [first_byte_not_a_separator]
  why: >
    TFLite looks for separators from the second byte on. After one leading separator the first word is lost, or keeps
    the separator if the sentence ends with that word.
  examples:
    SKIP_GRAM:
      attrs: {ngram_size: 1}
      inputs: {sentence: "[b' a b']"}
      outputs: ["[b'a', b'b']"]
