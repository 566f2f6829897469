"""Play between machines. Nothing imports it until a player opens or joins a room."""
