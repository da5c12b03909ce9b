# Whatever a converter could have written.
format: 1
ordinary: true
