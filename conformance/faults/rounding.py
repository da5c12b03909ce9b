def rounding_notes(*a):
    return []
