"""What every screen that uses a camera shares."""
