"""The clock and the bars that matches and lessons share."""
