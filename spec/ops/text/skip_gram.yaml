op: SKIP_GRAM
summary: >
  Lists a sentence's grams: ngram_size words in their order, with at most max_skip_size left out between any two, joined
  by spaces. With include_all_ngrams, each shorter gram follows those that continue it.
options: SkipGramOptions
types: [{}]

inputs:
  sentence: {type: string}
outputs:
  grams: {type: string}
attrs:
  ngram_size: {}
  max_skip_size: {default: 0}
  include_all_ngrams: {default: false}

let:
  words: words_in(sentence.item)
unchecked:
  one_sentence:
    holds: sentence.size == 1
    why: TFLite reads the first string, whether there are more or none.
  sizes_not_negative:
    holds: ngram_size >= 1 and max_skip_size >= 0
    why: TFLite answers with no grams, or with single words.
undefined:
  too_many_grams:
    kind: unmodelled
    when: ngram_size > 100 or len(words) * min(max_skip_size + 1, len(words)) ** (ngram_size - 1) > 10**6
    why: The reference stops at 100 words a gram, and at a million grams.

examples:
  pairs_with_a_skip:
    attrs: {ngram_size: 2, max_skip_size: 1}
    inputs: {sentence: "[b'to be\\t or not']"}
    outputs: ["[b'to be', b'to or', b'be or', b'be not', b'or not']"]
  all_lengths:
    attrs: {ngram_size: 3, include_all_ngrams: true}
    inputs: {sentence: "[b'a b c']"}
    outputs: ["[b'a b c', b'a b', b'a', b'b c', b'b', b'c']"]
  too_few_words:
    why: TFLite defines the op, and gives a sentence that is shorter than one gram none of any length.
    attrs: {ngram_size: 3, include_all_ngrams: true}
    inputs: {sentence: "[b'a b']"}
    outputs: [[]]
