"""The journey from three skills to thirty: its chapters, opponents and progress, without their screens."""
