"""Whether songs improve later readings, and whether mistakes in them do harm."""
