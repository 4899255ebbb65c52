"""What differs between a rotation, a Swiss, a knockout and the rest."""
