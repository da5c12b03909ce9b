use: [bitwise]
