"""Songs: charts of claps and gestures, played to music and scored. It draws nothing."""
