"""Icons, animations and sounds. All are made by this code, so they are sharp at any size."""
