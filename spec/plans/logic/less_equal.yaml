use: [ordering]
