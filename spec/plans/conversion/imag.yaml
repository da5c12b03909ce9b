use: [each_element_complex]
