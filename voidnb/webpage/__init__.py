"""Web pages that run voidnb in the browser: their frame, what they carry, and the one sent as a file."""
