"""What is stored, and each query on it. Functions take a connection and may block."""
