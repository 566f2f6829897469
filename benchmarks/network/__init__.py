"""How well laptops keep one beat over a slow network."""
