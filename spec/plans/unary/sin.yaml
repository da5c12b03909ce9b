use: [each_element_angle]
