"""What each op computes, in pure Python."""
