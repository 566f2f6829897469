"""How hard the journey's fights are for a beginner, the lesson, older skills and fixed cycles."""
