use: [equality]
