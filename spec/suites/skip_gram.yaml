ops: [SKIP_GRAM]
inputs:
  sentence: {value: "[sentence_of(length, 0)]"}
suites:
  wide:
    why: A paragraph, with the options of a text model and with so many skips that 16 bits cannot count its grams.
    tables:
      layer:
        columns: [length, ngram_size, max_skip_size, include_all_ngrams]
        rows: [[70, 3, 2, true], [180, 3, 20, false]]
