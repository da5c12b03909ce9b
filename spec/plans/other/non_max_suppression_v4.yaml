use: [box_suppression]
