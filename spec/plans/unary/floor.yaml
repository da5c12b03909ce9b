use: [each_element_whole]
